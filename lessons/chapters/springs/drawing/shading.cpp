#include "lessons/chapters/springs/drawing.h"

namespace spindrift::springs {
namespace {

// The two arrows of the equation, at the picked point. As in water.frag, the slope is the one on the screen.
void drawNormal(Canvas& canvas, const Springs& m, const Path& points) {
  const int i = m.picked();
  const double rise = heightAt(m.chain, i + 1, m.rule.ends) - heightAt(m.chain, i - 1, m.rule.ends);
  const Vec2 along = Vec2(2 * points[1].x, rise) * canvas.mapping().scale;
  const Vec2 normal = unit(Vec2(-along.y, along.x));
  const Vec2 midway = unit(unit(Vec2(0.55F, 0.83F)) + Vec2(0, 1));
  const float apart = normal.x < midway.x ? -10 : 10;
  const auto arrow = [&](const char* name, Vec2 way, float aside, Ink ink) {
    canvas.arrow(canvas.nudged(points[i], 9.0F * way), canvas.nudged(points[i], 54.0F * way), 2, rgba(ink));
    canvas.label({canvas.nudged(points[i], 60.0F * way + Vec2(aside, 0)), name, ink});
  };
  arrow("m", midway, -apart, Ink::Speed);
  arrow("n", normal, apart, Ink::Text);
}

}  // namespace

void drawShading(const Springs& m, Scene& scene) {
  Canvas canvas = seaCanvas(m, scene);
  ShaderLayer water = liquidShader(m, "water");
  water.uniforms.push_back({"bottom", canvas.visible().low.y});
  canvas.shader(std::move(water));
  // On a ring the curve runs on past the last point to meet the first.
  const auto count = float(m.chain.size());
  Path points = surfacePoints(m.chain);
  if (m.rule.ends == Ends::Ring)
    for (Vec2& point : points) point.x *= (count - 1) / count;
  drawPoints(canvas, m, points);
  if (m.look.points && m.look.shine > 0) drawNormal(canvas, m, points);
}

}  // namespace spindrift::springs
