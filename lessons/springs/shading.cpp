#include "lessons/springs/drawing.h"
#include "lessons/springs/recipes.h"

namespace spindrift::springs {
namespace {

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
