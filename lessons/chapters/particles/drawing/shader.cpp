#include <array>
#include "core/particles/motion.h"
#include "lessons/chapters/particles/drawing.h"

namespace spindrift::particles {
namespace {

constexpr Box glideWorld{-glideBox - 0.07F, glideBox + 0.07F};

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
  while (glideWorld.contains(place) && drawnField(m, place) > 1) place += Vec2(0.0006F, 0.0018F);
  return place;
}

// Three magnifiers, down the right of a wide view or along the bottom of any other.
struct Magnifiers {
  Box main;
  std::array<Box, 3> lenses;
};

Magnifiers magnifiersIn(const Scene& scene) {
  constexpr float labelRoom = 22;
  const Box stage = scene.stage();
  const bool wide = scene.size.x > 1.3F * scene.size.y;
  const float pitch = (wide ? stage.size().y : stage.size().x) / 3;
  const float side = std::min(pitch - labelRoom, 130.0F);
  Magnifiers layout{scene.whole()};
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

}  // namespace

std::vector<Vec2> fieldAlongRow(const Water& m) {
  const float y = m.particles.position[m.picked()].y;
  std::vector<Vec2> points;
  for (int k = 0; k <= 300; ++k) {
    const float x = glideWorld.at(Vec2(float(k) / 300)).x;
    points.emplace_back(x, std::min(drawnField(m, {x, y}), 2.0F));
  }
  return points;
}

void drawShaded(const Water& m, Scene& scene) {
  const auto [main, lenses] = magnifiersIn(scene);
  Canvas canvas = worldCanvas(m, scene, glideWorld, {main.low, main.high - Vec2(0, 16)}, main);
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

}  // namespace spindrift::particles
