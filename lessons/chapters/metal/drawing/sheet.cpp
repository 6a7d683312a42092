#include "lessons/chapters/metal/drawing.h"

namespace spindrift::metal {
namespace {

void drawCoil(Canvas& canvas, Vec2 from, Vec2 to, Rgba colour) {
  constexpr int bends = 8;
  const float span = glm::distance(from, to);
  if (span < 1) return;
  const Vec2 sideways = std::min(span / 6, 3.0F) * turnedLeft(unit(to - from));
  Vec2 previous = from;
  for (int bend = 0; bend < bends; ++bend) {
    const Vec2 next =
        glm::mix(from, to, (float(bend) + 0.5F) / bends) + (bend % 2 == 0 ? sideways : -sideways);
    canvas.line(previous, next, 1.2F, colour);
    previous = next;
  }
  canvas.line(previous, to, 1.2F, colour);
}

}  // namespace

Box sheetBounds(const Metal& model) {
  Vec2 half(225, 200);
  for (const Xy rest : model.balls.rest) half = glm::max(half, Vec2(glm::abs(rest - worldCentre)) + 60.0F);
  return Box::around(worldCentre, half);
}

Canvas sheetCanvas(const Metal& model, Scene& scene, const Box& area) {
  const Box belowHint{area.low, area.high - Vec2(0, 22)};
  Canvas canvas(scene, area, Mapping::containing(sheetBounds(model), belowHint));
  canvas.takePointer();
  return canvas;
}

Canvas sheetCanvas(const Metal& model, Scene& scene) {
  return sheetCanvas(model, scene, scene.whole());
}

void drawSprings(Canvas& canvas, const Metal& model) {
  const Balls& balls = model.balls;
  for (const Xy rest : balls.rest) canvas.ring(rest, 4.2F, rgba(Ink::Muted, 0.75F));
  for (int i = 0; model.feel.spring > 0 && i < balls.size(); ++i)
    drawCoil(canvas, balls.rest[i], balls.position[i], rgba(Ink::Spring, 0.85F));
  for (const Xy point : balls.position) canvas.dot(point, 2.6F, rgba(Ink::Text));
  canvas.bead(balls.position[model.picked()], 5.5F, rgba(Ink::Height));
}

void drawAutoplay(Canvas& canvas, const Metal& model) {
  if (!model.playsItself()) return;
  const Vec2 corner = canvas.nudged(canvas.visible().at({1, 0}), {-20, 18});
  canvas.ring(corner, 4.5F, rgba(Ink::Pull));
  canvas.label({.position = canvas.nudged(corner, {-11, 0}),
                .text = say("autoplay"),
                .align = Align::Right,
                .backed = true});
}

void drawStandIn(Canvas& canvas, const Metal& model) {
  drawAutoplay(canvas, model);
  if (!model.playsItself()) return;
  canvas.dot(*model.finger(), 16, rgba(Ink::Pull, 0.3F), Shape::Halo);
  canvas.ring(*model.finger(), 4.5F, rgba(Ink::Pull));
}

void drawKey(Canvas& canvas, std::initializer_list<std::pair<QString, Ink>> entries) {
  Vec2 at = canvas.nudged(canvas.visible().low, {20, 18});
  for (const auto& [name, ink] : entries) {
    canvas.dot(at, 3.5F, rgba(ink));
    canvas.label({.position = canvas.nudged(at, {11, 0}),
                  .text = name,
                  .ink = ink,
                  .align = Align::Left,
                  .backed = true});
    at = canvas.nudged(at, {0, 18});
  }
}

}  // namespace spindrift::metal
