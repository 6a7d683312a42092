#include <algorithm>

#include "lessons/chapters/particles/drawing.h"

namespace spindrift::particles {
namespace {

constexpr float captionHeight = 17;
constexpr float captionWidth = 190;
constexpr float captionRoom = 5 * captionHeight + 10;
constexpr Box bowlBox{Vec2(-0.412F), Vec2(0.412F)};

Panels besideEachOther(const Box& stage) {
  constexpr float gap = 30;
  const Vec2 size = stage.size();
  const float lens = std::clamp(std::min(size.x - size.y - gap, size.y - captionRoom), 170.0F, 300.0F);
  const float side = std::min(size.y, size.x - gap - lens);
  const float left = stage.centre().x - (side + gap + lens) / 2;
  const Vec2 corner(left + side + gap, stage.centre().y - (lens - captionRoom) / 2);
  return {{{left, stage.low.y}, {left + side, stage.high.y}}, {corner, corner + lens}, corner - Vec2(0, 18)};
}

Panels oneAboveTheOther(const Box& stage) {
  constexpr float gap = 16;
  const Vec2 size = stage.size();
  const float lens = std::clamp(std::min(size.y - size.x - gap, size.x - captionWidth), 124.0F, 260.0F);
  const float side = std::min(size.x, size.y - gap - lens);
  const Vec2 corner = stage.centre() - Vec2(lens + captionWidth, side + gap + lens) / 2.0F;
  const float floor = corner.y + lens + gap;
  return {{{stage.low.x, floor}, {stage.high.x, floor + side}},
          {corner, corner + lens},
          corner + Vec2(lens + 14, lens / 2 + 2 * captionHeight)};
}

Panels panelsOf(const Water& water, const Scene& scene) {
  const Box stage = scene.stage();
  if (!water.look.inspector) return {stage};
  if (stage.size().x > 1.25F * stage.size().y) return besideEachOther(stage);
  // A narrow scene is shrunk, but the hint over it is not.
  return oneAboveTheOther({stage.low, stage.high - Vec2(0, 10)});
}

void drawSmoke(Canvas& canvas, const Scene& scene, const Water& water, float clip) {
  for (const Puff& puff : water.puffs) {
    if (glm::length(puff.position) > clip + puff.size) continue;
    ShaderLayer layer = quadOver(canvas, scene, Box::around(puff.position, Vec2(puff.size)), "smoke", clip);
    layer.uniforms.push_back({"centre", puff.position});
    layer.uniforms.push_back({"size", puff.size});
    layer.uniforms.push_back({"alpha", puff.alpha});
    layer.uniforms.push_back({"softness", int(water.look.softness)});
    canvas.shader(std::move(layer));
  }
}

void setScenery(ShaderLayer& layer, const Water& water, Cast cast) {
  layer.uniforms.push_back({"seconds", float(water.dice.frame) / framesPerSecond});
  layer.uniforms.push_back({"scenery", cast == Cast::Harbour ? 1.0F : 0.0F});
}

void drawStars(Canvas& canvas, const Water& water) {
  for (int star = 0; star < 70; ++star) {
    const Vec2 place = 0.38F * Dice{3}.inDisc(star);
    const float twinkle = 0.8F + 0.2F * std::sin(0.05F * float(water.dice.frame) + float(star));
    if (place.y > 0.17F) canvas.dot(place, 0.8F, rgba(Ink::Text, 3.5F * (place.y - 0.12F) * twinkle));
  }
}

}  // namespace

BowlView::BowlView(const Water& water, Scene& scene, Cast cast)
    : water_(&water),
      scene_(&scene),
      cast_(cast),
      panels_(panelsOf(water, scene)),
      main_(worldCanvas(water, scene, bowlBox, panels_.main, scene.whole())) {
  sumField(main_, scene, water, water.look.clip ? bowlBox : main_.visible(), thriftyResolution(water));
  drawContents(main_);
  drawPointerRange(main_, water);
}

void BowlView::drawContents(Canvas& canvas) {
  const Water& water = *water_;
  const float clip = water.look.clip ? bowlRadius : unclipped;
  ShaderLayer sky = quadOver(canvas, *scene_, bowlBox, "sky", bowlRadius);
  setScenery(sky, water, cast_);
  canvas.shader(std::move(sky));
  if (cast_ == Cast::Harbour) drawStars(canvas, water);
  if (cast_ >= Cast::Smoke) drawSmoke(canvas, *scene_, water, clip);
  if (cast_ >= Cast::Boat)
    drawBoat(canvas, *scene_, {water.boat.height, water.look.turnBack ? water.boat.tilt : -water.boat.tilt},
             clip);
  ShaderLayer sea = quadOver(canvas, *scene_, water.look.clip ? bowlBox : canvas.visible(), "water", clip);
  readField(sea, main_, *scene_, water.look.edge, water.look.edgeWidth);
  setScenery(sea, water, cast_);
  canvas.shader(std::move(sea));
  canvas.shader(quadOver(canvas, *scene_, bowlBox, "glass", bowlRadius));
  drawPoints(canvas, water);
}

Canvas BowlView::emptyLens(const Box& world) {
  const Vec2 lastCaption = panels_.captions + Vec2(captionWidth - 14, -4.5F * captionHeight);
  scene_->aside = {glm::min(panels_.lens.low, Vec2(panels_.captions.x, lastCaption.y)),
                   glm::max(panels_.lens.high, lastCaption)};
  return framedCanvas(*scene_, panels_.lens, world);
}

Canvas BowlView::lens(Vec2 centre, float radius) {
  Canvas canvas = emptyLens(Box::around(centre, Vec2(radius)));
  drawContents(canvas);
  return canvas;
}

void BowlView::captions(const std::vector<Caption>& lines) {
  Vec2 at = panels_.captions;
  for (const Caption& line : lines) {
    scene_->labels.push_back({at, line.text, line.ink, Align::Left, Face::Numbers});
    at.y -= captionHeight;
  }
}

}  // namespace spindrift::particles
