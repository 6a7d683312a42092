#include "lessons/chapters/springs/drawing.h"

namespace spindrift::springs {
namespace {

// The control polygon and its midpoints; at the picked point, de Casteljau's construction in motion.
void drawConstruction(Canvas& canvas, const Springs& m, const Path& points) {
  for (int i = 1; i < sizeOf(points); ++i)
    canvas.line(points[i - 1], points[i], 1.2F, rgba(Ink::Text, 0.6F), Shape::Dashed);
  if (m.look.outline != Outline::Bezier) return;
  for (int i = 1; i < sizeOf(points); ++i)
    canvas.dot((points[i - 1] + points[i]) / 2.0F, 3, rgba(Ink::Spring));
  const int i = m.picked();
  if (i == 0 || i + 1 == sizeOf(points)) return;
  const Vec2 from = (points[i - 1] + points[i]) / 2.0F;
  const Vec2 to = (points[i] + points[i + 1]) / 2.0F;
  // A half in frame 0, where the page works the equation out.
  const float t = 0.5F + 0.5F * std::sin(0.03F * float(m.frame));
  const std::array markers{glm::mix(from, points[i], t), glm::mix(points[i], to, t)};
  const Vec2 onCurve = quadraticBezier(from, points[i], to, t);
  canvas.path(markers, 2, rgba(Ink::Pull));
  for (const Vec2 marker : markers) canvas.dot(marker, 3, rgba(Ink::Pull));
  canvas.bead(onCurve, 5, rgba(Ink::Pull));
  if ((to.x - from.x) * canvas.mapping().scale.x < 40) return;
  const auto name = [&](const char* letter, Vec2 place, Vec2 by, Ink ink) {
    canvas.label({canvas.nudged(place, by), letter, ink, Align::Centre, Face::Words, true});
  };
  name("A", from, {-12, 17}, Ink::Spring);
  name("P", points[i], {0, 21}, Ink::Text);
  name("B", to, {12, 17}, Ink::Spring);
  name("Q", onCurve, {0, -21}, Ink::Pull);
}

}  // namespace

void drawCurves(const Springs& m, Scene& scene) {
  Canvas canvas = seaCanvas(m, scene);
  const Path points = surfacePoints(m.chain);
  drawLiquid(canvas, outlineOf(m, points), m.look.liquid);
  if (m.look.construction && sizeOf(points) <= 96) drawConstruction(canvas, m, points);
  drawPoints(canvas, m, points);
}

}  // namespace spindrift::springs
