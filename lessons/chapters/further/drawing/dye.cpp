#include "core/fluid/brush.h"
#include "lessons/chapters/drift/drawing.h"
#include "lessons/chapters/further/drawing.h"

namespace spindrift::further {
namespace {

Rgb dyeColour(float amount, DyeLook look) {
  static const Palette heat{{230, 52, 9}, {248, 58, 32}, {284, 54, 37}, {328, 64, 43},
                            {4, 68, 53},  {25, 82, 55},  {38, 80, 61}};
  static const Palette ink{{42, 38, 88}, {188, 42, 66}, {203, 66, 46}, {220, 68, 31}, {232, 60, 19}};
  const Rgb colour = (look == DyeLook::Heat ? heat : ink).at(amount);
  // Amounts that no dye can have stand out in green.
  const float excess = std::max(-amount, amount - 1);
  return glm::mix(colour, Rgb(0.2F, 0.95F, 0.6F), std::clamp(12 * excess, 0.0F, 1.0F));
}

// From −1 to 1: how much the dye here slopes towards a lamp at the upper left. The slope is taken over
// several widths, which rounds a hard edge.
float facing(const Grid& amount, int i, int j) {
  const auto at = [&](int step) {
    return amount(std::clamp(i + step, 1, amount.columns()), std::clamp(j - step, 1, amount.rows()));
  };
  float slope = 0;
  for (int step = 1; step <= 4; ++step) slope += 0.13F * float(5 - step) * (at(step) - at(-step));
  return slope / std::sqrt(1 + slope * slope);
}

ImageLayer dyeImage(const Grid& amount, DyeLook look, float relief) {
  ImageLayer image{amount.inside(), amount.columns(), amount.rows(), {}, true};
  image.cells.reserve(amount.count());
  for (int j = 1; j <= amount.rows(); ++j)
    for (int i = 1; i <= amount.columns(); ++i) {
      const Rgb colour = dyeColour(amount(i, j), look);
      const float light = relief > 0 ? relief * amount(i, j) * facing(amount, i, j) : 0;
      // Shadows keep some red, or gold would turn to mud.
      const Rgb shaded = colour * (1.0F + light * Rgb(0.6F, 1, 0.7F));
      const Rgb shining = glm::mix(colour, Rgb(1, 0.96F, 0.88F), 0.6F * light);
      image.cells.emplace_back(light > 0 ? shining : shaded, 1);
    }
  return image;
}

// In the margin, where there is one. Its pointer is at the picked cell's amount.
void drawKey(const DyedFlow& model, Scene& scene, const Box& tank) {
  constexpr int steps = 32;
  if (scene.size.x - tank.high.x < 54) return;
  const Box bar = Box::around({tank.high.x + 28, tank.centre().y}, {5, 0.25F * tank.size().y});
  ImageLayer ramp{bar, 1, steps, {}, true};
  for (int k = 0; k < steps; ++k)
    ramp.cells.emplace_back(dyeColour(float(k) / (steps - 1), model.dyeing.look), 1);
  Canvas canvas(scene, scene.whole());
  canvas.image(std::move(ramp));
  canvas.frame(bar, 1, rgba(Ink::Faint));
  canvas.label({bar.at({0.5F, 1}) + Vec2(0, 15), "d = 1", Ink::Spring});
  canvas.label({bar.at({0.5F, 0}) - Vec2(0, 15), "d = 0", Ink::Spring});
  const float picked = model.dye.amount(model.pickedCell().x, model.pickedCell().y);
  drawEdgedRing(canvas, bar.at({0.5F, std::clamp(picked, 0.0F, 1.0F)}), 5, rgba(Ink::Text));
}

// The rest of the automatic hand's stroke.
void drawWayAhead(Canvas& canvas, const DyedFlow& model) {
  if (!model.painter.demonstrates || model.painter.touched) return;
  const Rgba colour = model.dyeing.look == DyeLook::Heat ? rgba(Ink::Pull, 0.8F) : rgba(0x00785c);
  for (int frame = model.steps; const auto next = handStroke(model.inside(), model.brush, model.seed, frame);
       ++frame)
    canvas.dot(next->to, 1.4F, colour);
}

}  // namespace

Canvas drawDye(const DyedFlow& model, const Dye& dye, Scene& scene, const Box& area, float relief) {
  const Box world = model.inside();
  const Mapping mapping = Mapping::containing(world, area);
  Canvas canvas(scene, {mapping.toScene(world.low), mapping.toScene(world.high)}, mapping);
  if (model.fluid.solving)
    drift::drawShownField(canvas, model);
  else
    canvas.image(dyeImage(dye.amount, model.dyeing.look, relief));
  if (model.dyeing.arrows) {
    const Velocity& v = model.fluid.velocity;
    drift::drawArrows(canvas, v, std::max(2 * float(std::sqrt(2 * meanEnergy(v))), 1.0F),
                      model.dyeing.look == DyeLook::Ink ? Ink::Divergence : Ink::Speed);
  }
  for (int tap = 0; tap < model.dyeing.taps; ++tap) {
    const Vec2 at = tapPlace(tap, model.dyeing.taps, world);
    canvas.dot(at, 4, rgba(0x2a1830, 0.85F));
    canvas.dot(at, 2, rgba(0xfff3d6));
  }
  canvas.frame(world, 2, rgba(Ink::Faint));
  drawEdgedRing(canvas, Vec2(model.pickedCell()), 5, rgba(Ink::Text));
  return canvas;
}

Canvas drawTank(const DyedFlow& model, Scene& scene) {
  // Ink lies flatter on its paper.
  const float relief = model.dyeing.look == DyeLook::Heat ? 1 : 0.3F;
  Canvas canvas = drawDye(model, model.dye, scene, scene.stage(), relief);
  canvas.takePointer();
  const Box world = model.inside();
  drawKey(model, scene, {canvas.mapping().toScene(world.low), canvas.mapping().toScene(world.high)});
  return canvas;
}

void drawClearWater(Canvas& canvas, const DyedFlow& model, const Dye& dye, float fast) {
  if (model.dyeing.arrows || model.fluid.solving) return;
  const float zoom = canvas.mapping().scale.x;
  const int stride = std::max(int(std::round(17 / zoom)), 1);
  const Rgb colour(model.dyeing.look == DyeLook::Heat ? rgba(Ink::Speed) : rgba(0x00718a));
  StreakLayer specks{.blend = Blend::Normal};
  for (int j = 1 + stride / 2; j <= model.rows; j += stride)
    for (int i = 1 + stride / 2; i <= model.columns; i += stride) {
      const float clear = 1 - 4 * std::abs(dye.amount(i, j));
      if (clear <= 0) continue;
      const Vec2 v = model.fluid.velocity.at(i, j);
      const float pace = std::tanh(glm::length(v) / fast);
      const Vec2 reach = 1.2F * float(stride) * pace * unit(v);
      specks.streaks.push_back({Vec2(i, j) - reach / 2.0F, reach, 1.7F / zoom, colour, 0.55F * clear,
                                (0.45F + 0.4F * pace) * clear});
    }
  canvas.streaks(std::move(specks));
}

void drawBrush(Canvas& canvas, const DyedFlow& model) {
  const auto stroke = model.stroke();
  if (!stroke) return;
  drawWayAhead(canvas, model);
  const float radius = 1.5F * stroke->radius * canvas.mapping().scale.x;
  canvas.dot(stroke->to, 2.5F * radius, rgba(Ink::Pull, 0.35F), Shape::Halo);
  drawEdgedRing(canvas, stroke->to, radius, rgba(Ink::Pull));
  if (stroke->to == stroke->from) return;
  const Vec2 step = stroke->to - stroke->from;
  canvas.line(stroke->from, stroke->to, 2 * radius, rgba(Ink::Pull, 0.18F));
  // As far as the brush would get in a tenth of a second, unless a flick would take that out of sight.
  const Vec2 way = std::min(6 * glm::length(step), 0.14F * float(model.columns)) * unit(step);
  canvas.arrow(stroke->to, stroke->to + way, 2.6F, rgba(Ink::Pull));
  canvas.label({canvas.nudged(stroke->to + way, 16.0F * turnedLeft(unit(way))), "u", Ink::Pull, Align::Centre,
                Face::Words, true});
}

}  // namespace spindrift::further
