#include "lessons/springs/drawing.h"
#include "lessons/springs/recipes.h"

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

void draw(const Springs& m, Scene& scene) {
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

}  // namespace

SpringsRecipe shading() {
  SpringsRecipe r = gpu();
  r.become("springs/shading", "Slope and curvature turn a shape into a shine.");
  r.hint = "Click to kick  ·  Shift-click to plot a point";
  r.parameter({.id = "detail",
               .label = "Vertices per gap",
               .help = "How many vertices the vertex shader places from one point to the next.",
               .initial = 16,
               .min = 1,
               .max = 32,
               .logFrom = 1,
               .scope = Scope::View},
              &Springs::look, &ChainLook::detail);
  r.parameter({.id = "shine",
               .label = "Highlight",
               .help = "The specular highlight, where the slope mirrors the light towards you.",
               .initial = 1,
               .max = 3,
               .scope = Scope::View,
               .ink = Ink::Speed},
              &Springs::look, &ChainLook::shine);
  r.parameter({.id = "glints",
               .label = "Glints",
               .help = "Light on the crests, where the curvature is most negative.",
               .initial = 1,
               .max = 3,
               .scope = Scope::View,
               .ink = Ink::Spring},
              &Springs::look, &ChainLook::glints);
  offerPoints(r);
  offerLiquids(r);
  r.defaults({{"count", 24},
              {"elasticity", 0.002},
              {"coupling", 0.025},
              {"friction", 0.002},
              {"spread", 0.9},
              {"pick", 12},
              {"start_kick", 10},
              {"start_at", 0.4}});
  r.featured = {"detail", "shine", "glints", "points"};
  r.drawingCode = {{"curve", {{"resources/shaders/curve.glsl", "curve"}}},
                   {"vertex", {{"resources/shaders/water.vert", "main"}}},
                   {"fragment", {{"resources/shaders/water.frag", "main"}}}};
  r.newCode = "fragment";
  r.dropObservables({"idle_threads"});
  r.draw = draw;
  r.openingFrame = 150;
  r.without = {"no curve, no light", {{"detail", "1"}, {"shine", "0"}, {"glints", "0"}}};
  return r;
}

}  // namespace spindrift::springs
