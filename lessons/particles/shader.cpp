#include <array>

#include "lessons/particles/drawing.h"
#include "lessons/particles/recipes.h"

namespace spindrift::particles {
namespace {

constexpr Box world{-glideBox - 0.07F, glideBox + 0.07F};

// The field as the chosen method draws it.
float drawnField(const Water& m, Vec2 place) {
  if (m.look.method != Method::Splats) return m.field().at(place);
  float sum = 0;
  for (const Vec2& centre : m.particles.position) {
    const Metaballs one{{&centre, 1}, m.ball};
    sum += std::max(one.at(place) - one.at(centre + Vec2(m.look.splatReach, 0)), 0.0F);
  }
  return sum;
}

// The first dry place on a slant upwards from the picked ball.
Vec2 edgeNearPick(const Water& m) {
  Vec2 place = m.particles.position[m.picked()];
  while (world.contains(place) && drawnField(m, place) > 1) place += Vec2(0.0006F, 0.0018F);
  return place;
}

// The peaks are cut off, or the threshold of 1 would be lost at their feet.
std::vector<Vec2> fieldAlongRow(const Water& m) {
  const float y = m.particles.position[m.picked()].y;
  std::vector<Vec2> points;
  for (int k = 0; k <= 300; ++k) {
    const float x = world.at(Vec2(float(k) / 300)).x;
    points.emplace_back(x, std::min(drawnField(m, {x, y}), 2.0F));
  }
  return points;
}

// Three magnifiers, down the right of a wide view or along the bottom of any other.
struct Layout {
  Box main;
  std::array<Box, 3> lenses;
};

Layout layoutOf(const Scene& scene) {
  constexpr float labelRoom = 22;
  const Box stage = scene.stage();
  const bool wide = scene.size.x > 1.3F * scene.size.y;
  const float pitch = (wide ? stage.size().y : stage.size().x) / 3;
  const float side = std::min(pitch - labelRoom, 130.0F);
  Layout layout{scene.whole()};
  if (wide)
    layout.main.high.x -= side + 32;
  else
    layout.main.low.y += side + labelRoom + 24;
  for (int k = 0; k < 3; ++k) {
    const float along = pitch * (float(k) + 0.5F);
    const Vec2 centre = wide ? stage.high - Vec2(side / 2 + 2, along - labelRoom / 2)
                             : stage.low + Vec2(along, side / 2 + labelRoom - 4);
    layout.lenses[k] = Box::around(centre, Vec2(side / 2));
  }
  return layout;
}

void draw(const Water& m, Scene& scene) {
  const auto [main, lenses] = layoutOf(scene);
  Canvas canvas = worldCanvas(m, scene, world, {main.low, main.high - Vec2(0, 16)}, main);
  drawOpenWater(canvas, scene, m, 1);
  const Vec2 focus = edgeNearPick(m);
  canvas.frame({canvas.nudged(focus, Vec2(-8)), canvas.nudged(focus, Vec2(8))}, 1.6F, rgba(Ink::Spring));

  constexpr std::array edges{Edge::Hard, Edge::Smooth, Edge::Pixel};
  const std::array names{say("hard step"), "±" + decimals(m.look.edgeWidth, 3), say("one pixel wide")};
  for (int k = 0; k < 3; ++k) {
    Canvas lens = framedCanvas(scene, lenses[k], Box::around(Vec2(0), Vec2(0.5F)));
    ShaderLayer layer = quadOver(lens, scene, lens.visible(), "lens", unclipped);
    readField(layer, canvas, scene, edges[k], m.look.edgeWidth);
    layer.uniforms.push_back({"focus", focus});
    lens.shader(std::move(layer));
    scene.labels.push_back({lenses[k].at({0.5F, 0}) - Vec2(0, 11), names[k],
                            edges[k] == m.look.edge ? Ink::Spring : Ink::Muted});
  }
}

void addBallParameters(WaterRecipe& r) {
  r.parameter({.id = "radius",
               .label = "Ball radius",
               .help = "r: about how large a lone particle is drawn.",
               .initial = 0.025,
               .min = 0.005,
               .max = 0.08,
               .scope = Scope::View,
               .ink = Ink::Height},
              &Water::ball, &Ball::radius);
  r.parameter({.id = "softening",
               .label = "Softening",
               .help = "Added to d², so that nothing is divided by zero at a ball's centre.",
               .initial = 0.0001,
               .max = 0.01,
               .logFrom = 1e-6,
               .scope = Scope::View,
               .ink = Ink::Drag},
              &Water::ball, &Ball::softening);
  r.parameter({.id = "falloff",
               .label = "Falloff",
               .help = "Whether a ball fades with d² or only with d.",
               .choices = {{"square", "r²/d²"}, {"distance", "r/d"}},
               .scope = Scope::View},
              &Water::ball, &Ball::falloff);
}

void addDrawingParameters(WaterRecipe& r) {
  r.parameter({.id = "method",
               .label = "Sum by",
               .help = "A loop in each pixel, the same loop written out, or a small square for each ball.",
               .initial = 1,
               .choices = {{"loop", "Loop"}, {"unrolled", "Unrolled"}, {"splats", "Splats"}},
               .scope = Scope::View},
              &Water::look, &Look::method);
  r.parameter({.id = "splat_reach",
               .label = "Splat reach",
               .help = "Beyond this distance a splat adds nothing.",
               .initial = 0.12,
               .min = 0.03,
               .max = 1,
               .logFrom = 0.03,
               .scope = Scope::View},
              &Water::look, &Look::splatReach);
  r.parameter({.id = "edge",
               .label = "Edge",
               .help = "A blend one pixel wide, a blend over a fixed range of the field, or a hard step.",
               .choices = {{"pixel", "Pixel"}, {"smooth", "Smooth"}, {"hard", "Hard"}},
               .scope = Scope::View},
              &Water::look, &Look::edge);
  r.parameter({.id = "edge_width",
               .label = "Smooth edge's width",
               .help = "The smooth edge blends while the field is within this much of 1.",
               .initial = 0.002,
               .min = 0.001,
               .max = 0.5,
               .logFrom = 0.001,
               .scope = Scope::View},
              &Water::look, &Look::edgeWidth);
  r.parameter({.id = "aspect",
               .label = "Aspect ratio",
               .help = "Off, a square of the world is stretched over the whole view.",
               .initial = 1,
               .scope = Scope::View},
              &Water::look, &Look::aspect);
}

}  // namespace

WaterRecipe shader() {
  WaterRecipe r = basics();
  r.become("particles/shader", "Every pixel works out for itself whether it is wet.");
  r.hint = "Drag a ball  ·  Shift-click to magnify its edge";
  r.pointerUse = PointerUse::Drags;
  addBallParameters(r);
  addDrawingParameters(r);
  r.defaults({{"count", 30}, {"radius", 0.046}, {"scatter", 0.0015}, {"points", 0}});
  r.featured = {"radius", "softening", "edge", "edge_width", "method"};
  r.presets = {{"classic",
                "Classic",
                {{"count", "100"}, {"radius", "0.04"}, {"edge", "smooth"}, {"edge_width", "0.002"}}},
               {"hundred", "A hundred", {{"count", "100"}, {"radius", "0.025"}}},
               {"few", "A few", {{"count", "12"}, {"radius", "0.07"}}}};
  r.action({"pointer", {"X", "Y", "DOWN"}},
           [](Water& m, const Arguments& with) { drag(m, Pointer::from(with)); });
  r.phase({"glide", {coreCode("motion", "glide")}}, [](Water& m, Turn, auto trace) {
    glide(m.particles, trace);
    carryHeld(m);
  });
  r.drawingCode = {
      {"field", {shaderCode("ball.glsl", "ball"), shaderCode("square.glsl", "falloff")}},
      {"quad", {shaderCode("quad.vert"), shaderCode("view.glsl", "world")}},
      {"edge", {shaderCode("edge.glsl", "edge")}},
      {"loop", {shaderCode("loop.frag")}},
      {"unrolled", {{"lessons/particles/drawing_shaders.cpp", "generate"}, shaderCode("unrolled.frag")}},
      {"splats", {shaderCode("splat.vert"), shaderCode("splat.frag")}}};
  r.newCode = "field";
  r.profile = fieldAlongRow;
  r.profileTitle = "Field through the picked ball, up to 2";
  r.profileAxis = "x";
  r.plots.push_back({{}, {std::string(profileSeries)}});
  r.draw = draw;
  r.openingFrame = 330;
  r.without = {"too small to merge", {{"radius", "0.01"}}};
  return r;
}

}  // namespace spindrift::particles
