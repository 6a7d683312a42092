#include "lessons/chapters/games/drawing.h"

namespace spindrift::games {
namespace {

std::vector<Vec2> outlineOf(const Body& body) {
  const Polygon shape = body.outline();
  std::vector<Vec2> corners(shape.all().begin(), shape.all().end());
  corners.push_back(corners.front());
  return corners;
}

void drawBody(Canvas& canvas, const Body& body, Rgba paint) {
  const auto at = [&](double x, double y) { return Vec2(body.toWorld(body.size / 2.0 * glm::dvec2(x, y))); };
  const std::vector<Vec2> corners = outlineOf(body);
  const Rgba dark = glm::mix(paint, rgba(0x1a1020), 0.5F);
  if (body.taper > 0) {
    const Rgba lit = rgba(0xfff1dc);
    const Rgba dim = rgba(0xd9b3ad);
    const std::array sails{at(0, 8.2),    at(0, 1.7),    at(-0.85, 1.7),
                           at(0.06, 7.4), at(0.12, 1.5), at(0.95, 1.2)};
    for (const int first : {0, 3}) {
      canvas.triangles(std::array{Corner{sails[first], lit}, Corner{sails[first + 1], lit},
                                  Corner{sails[first + 2], dim}});
      canvas.path(std::array{sails[first], sails[first + 1], sails[first + 2], sails[first]}, 1.2F, lit);
    }
    canvas.line(at(0.03, 1), at(0.03, 8.6), 2.5F, rgba(0x3a2430));
  }
  fillBetween(canvas, std::array{corners[3], corners[2]}, std::array{corners[0], corners[1]}, paint,
              glm::mix(paint, dark, 0.5F));
  if (body.taper > 0) {
    canvas.line(at(-0.92, 0.55), at(0.92, 0.55), 2.5F, rgba(0xfff1dc));
  } else {
    for (const double y : {-0.33, 0.33}) canvas.line(at(-1, y), at(1, y), 1, dark);
    canvas.line(at(-0.94, -0.9), at(0.94, 0.9), 3, dark);
  }
  canvas.path(corners, 2.4F, dark);
}

// Courses of stone under a pale coping.
void drawQuay(Canvas& canvas, const Box& wall) {
  constexpr float course = 5;
  canvas.fill(wall, rgba(0x141324), rgba(0x4a3c50));
  for (int k = 1; wall.high.y - course * float(k) > wall.low.y; ++k) {
    const float y = wall.high.y - course * float(k);
    canvas.line({wall.low.x, y}, {wall.high.x, y}, 1, rgba(0x0b0a14, 0.6F));
  }
  canvas.fill({{wall.low.x, wall.high.y - 1.2F}, wall.high}, rgba(0xd9b3a0));
}

// Both to one scale. Where they do not lie on one line, they turn it.
void drawWeightAndLift(Canvas& canvas, const Dock& m) {
  const Body& crate = m.bodies[0];
  const Piece wet = wetPart(m, crate);
  const double scale = 16 / crate.mass();
  canvas.arrow(crate.position, crate.position - glm::dvec2(0, 16), 2.4F, rgba(Ink::Spring));
  if (wet.area > 0)
    canvas.arrow(wet.centre, wet.centre + glm::dvec2(0, std::min(scale * wet.area, 60.0)), 2.4F,
                 rgba(Ink::Pull));
}

}  // namespace

void drawDock(const Dock& m, Scene& scene) {
  constexpr float floor = -Dock::depth;
  constexpr float right = Dock::columns;
  Mapping mapping = Mapping::containing({{-4, floor - 4}, {right + 4, 40}}, scene.whole());
  mapping.offset.y = std::max(0.36F * scene.size.y, (4 - floor) * mapping.scale.y);
  Canvas canvas(scene, scene.whole(), mapping);
  canvas.takePointer();
  const Box all = canvas.visible();
  drawEvening(canvas);
  std::vector<Vec2> line(Dock::columns);
  for (int i = 0; i < Dock::columns; ++i) line[i] = Vec2(right * float(i) / (right - 1), m.water.height[i]);
  fillBelow(canvas, line, floor, rgba(0x1f8fb5), rgba(0x071a3d));
  for (int b = sizeOf(m.bodies) - 1; b >= 0; --b)
    drawBody(canvas, m.bodies[b], rgba(b == 0 ? 0xf2c14e : m.bodies[b].taper > 0 ? 0xd8452f : 0xc08552));
  fillBelow(canvas, line, floor, rgba(0x25a5c9, 0.45F), rgba(0x071a3d, 0.7F));
  canvas.path(line, 2, rgba(0xd9f6ff));
  for (int n = 0; n < m.spray.size(); ++n) {
    const Spray& drop = m.spray.ago(n);
    const auto age = float(m.frame - drop.thrown);
    const Vec2 place = drop.place + age * (drop.velocity - Vec2(0, m.gravity * age / 2));
    if (place.y >= drop.place.y && age < 200)
      canvas.dot(place, 1.2F + 0.5F * float(drop.thrown % 3), rgba(0xe8faff, 0.9F));
  }
  canvas.fill({all.low, {all.high.x, floor}}, rgba(0x04060f), rgba(0x0e1630));
  drawQuay(canvas, {{all.low.x, floor}, {0, 9}});
  drawQuay(canvas, {{right, floor}, {all.high.x, 9}});
  if (m.held >= 0)
    canvas.line(m.bodies[m.held].toWorld(m.grip), m.pointer.position, 1.5F, rgba(Ink::Text), Shape::Dashed);
  if (m.arrows) drawWeightAndLift(canvas, m);
}

void drawGhostDock(const Dock& ghost, Scene& scene) {
  Canvas canvas(scene, scene.whole(), scene.world.value());
  for (const Body& body : ghost.bodies) {
    const std::vector<Vec2> corners = outlineOf(body);
    for (int k = 1; k < sizeOf(corners); ++k)
      canvas.line(corners[k - 1], corners[k], 1.5F, rgba(Ink::Text, 0.85F), Shape::Dashed);
  }
}

}  // namespace spindrift::games
