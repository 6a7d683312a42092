#include <algorithm>

#include "lessons/chapters/particles/drawing.h"

namespace spindrift::particles {

Canvas worldCanvas(const Water& water, Scene& scene, const Box& world, const Box& area, const Box& clip) {
  // Without the aspect ratio, a square of the world is stretched over the picture as clip space is.
  const Box square = Box::around(world.centre(), Vec2(world.size().y / 2));
  Canvas canvas(scene, clip,
                water.look.aspect ? Mapping::containing(world, area) : Mapping::stretching(square, clip));
  canvas.takePointer();
  return canvas;
}

Canvas framedCanvas(Scene& scene, const Box& area, const Box& world) {
  Canvas flat(scene, scene.whole());
  flat.fill(area, rgba(0x10141d));
  flat.frame(area.grown(1), 1.3F, rgba(Ink::Faint));
  return {scene, area, Mapping::stretching(world, area)};
}

// In short strokes: one large ring would shade every pixel inside it.
void drawCircle(Canvas& canvas, Vec2 centre, float radius, Rgba colour) {
  const float strokes = std::clamp(std::round(0.6F * radius * canvas.mapping().scale.y), 12.0F, 900.0F);
  const auto at = [&](float stroke) { return centre + radius * direction(2 * pi * stroke / strokes); };
  for (int k = 0; k < int(strokes); ++k) canvas.line(at(float(k)), at(float(k) + 0.5F), 1.2F, colour);
}

void drawPoints(Canvas& canvas, const Water& water) {
  if (!water.look.points) return;
  const float radius = std::clamp(0.17F * water.field().ball.radius * canvas.mapping().scale.y, 0.8F, 3.5F);
  const Box visible = canvas.visible();
  for (const Vec2 p : water.particles.position)
    if (visible.contains(p)) canvas.dot(p, radius, rgba(0xdff4ff, 0.85F));
}

void drawPointerRange(Canvas& canvas, const Water& water) {
  if (water.pointer.present)
    drawCircle(canvas, water.pointer.position, std::sqrt(pointerRangeSquared), rgba(Ink::Pull, 0.7F));
}

void drawVector(Canvas& canvas, Vec2 from, Vec2 vector, Ink ink, float width) {
  if (glm::length(vector * canvas.mapping().scale) <= 3) return;
  canvas.arrow(from, canvas.nudged(from + vector, 2.5F * unit(vector)), width + 1.8F, rgba(0x090b10, 0.7F));
  canvas.arrow(from, from + vector, width, rgba(ink));
}

}  // namespace spindrift::particles
