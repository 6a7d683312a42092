#include <algorithm>
#include <array>

#include "core/metal/relief.h"
#include "lessons/chapters/further/drawing.h"
#include "lessons/chapters/particles/drawing.h"

namespace spindrift::further {
namespace {

using namespace metal;

// Pulls are far too small to see at the world's own scale.
constexpr float arrowGain = 22;

std::vector<Vec2> trayOutline(float beyond) {
  constexpr int steps = 10;
  const std::array<Vec2, 4> corners{Vec2(1, 1), Vec2(0, 1), Vec2(0, 0), Vec2(1, 0)};
  std::vector<Vec2> points;
  points.reserve(4 * (steps + 1) + 1);
  for (int corner = 0; corner < 4; ++corner)
    for (int k = 0; k <= steps; ++k)
      points.push_back(tray.core.at(corners[corner]) +
                       (tray.corner + beyond) * direction(pi / 2 * (float(corner) + float(k) / steps)));
  points.push_back(points.front());
  return points;
}

void drawTray(Canvas& canvas) {
  const std::vector<Vec2> rim = trayOutline(0.024F);
  const auto floorAt = [](Vec2 p) {
    return Corner{p, glm::mix(rgba(0x111622), rgba(0x1d2536), 0.5F + p.y - 0.5F * p.x)};
  };
  for (int k = 1; k < sizeOf(rim); ++k)
    canvas.triangles(std::array{Corner{Vec2(0), rgba(0x28334a)}, floorAt(rim[k - 1]), floorAt(rim[k])});
  canvas.path(rim, 3, rgba(0x3d4860));
}

// Squares of the relief that hold metal or its shadow. No other pixel is shaded.
Mesh tilesOver(const Relief& relief) {
  constexpr int side = 4;
  Mesh mesh{"cohesion_chrome.frag"};
  const auto shows = [&](int i, int j) {
    const auto near = [&](int di, int dj) {
      const glm::vec4 cell = relief.cells[std::min(i + di, relief.columns - 1) +
                                          relief.columns * std::min(j + dj, relief.rows - 1)];
      return cell.w > 0.02F;
    };
    return near(0, 0) || near(side, 0) || near(0, side) || near(side, side);
  };
  for (int j = 0; j + 1 < relief.rows; j += side)
    for (int i = 0; i + 1 < relief.columns; i += side) {
      const int first = i;
      while (i + 1 < relief.columns && shows(i, j)) i += side;
      if (i == first) continue;
      const auto base = std::uint32_t(mesh.vertices.size());
      for (const Vec2 cell : {Vec2(first, j), Vec2(i, j), Vec2(first, j + side), Vec2(i, j + side)})
        mesh.vertices.push_back({.position = {relief.place.low + reliefCell * cell, 0}});
      mesh.indices.insert(mesh.indices.end(), {base, base + 1, base + 2, base + 2, base + 1, base + 3});
    }
  return mesh;
}

void drawMetal(Canvas& canvas, const Mercury& m, Vec2 sceneSize) {
  Relief relief = reliefOf(m.particles.position, tray.bounds().grown(0.05F));
  const Vec2 cells(relief.columns, relief.rows);
  const Mapping& mapping = canvas.mapping();
  MeshLayer layer{.vertexShader = "cohesion_chrome.vert"};
  layer.camera[0][0] = 2 * mapping.scale.x / sceneSize.x;
  layer.camera[1][1] = 2 * mapping.scale.y / sceneSize.y;
  layer.camera[3] = {2.0F * mapping.offset / sceneSize - 1.0F, 0, 1};
  // The studio sways, so that the metal gleams even at rest.
  const float sway = 0.25F * std::sin(0.004F * float(m.dice.frame));
  layer.uniforms = {{"mapCorner", relief.place.low - reliefCell / 2},
                    {"mapSize", reliefCell * cells},
                    {"cellsPerUnit", 1 / (reliefCell * mapping.scale.x)},
                    {"relief", m.look.relief},
                    {"alloy", int(m.look.finish)},
                    {"up", direction(1.9F + sway)}};
  layer.meshes.push_back(tilesOver(relief));
  layer.map = {relief.columns, relief.rows, std::move(relief.cells)};
  canvas.meshes(std::move(layer));
}

void drawPulls(Canvas& canvas, const Mercury& m) {
  Particles pulled{m.particles.position, std::vector<Vec2>(m.particles.position.size()), {}};
  attract(pulled, m.bond, untraced);
  canvas.fill(canvas.visible(), rgba(0x090b10, 0.6F));
  for (int i = 0; i < pulled.size(); ++i) {
    canvas.dot(pulled.position[i], 1.8F, rgba(Ink::Text));
    particles::drawVector(canvas, pulled.position[i], arrowGain * pulled.velocity[i], Ink::Pull);
  }
  particles::drawCircle(canvas, pulled.position[m.picked()], m.bond.range, rgba(Ink::Text));
  canvas.bead(pulled.position[m.picked()], 4, rgba(Ink::Height));
}

void drawFinger(Canvas& canvas, const Mercury& m) {
  const Pointer finger = m.finger();
  if (finger.down) particles::drawCircle(canvas, finger.position, gatherReach, rgba(Ink::Pull, 0.4F));
  if (!m.playsItself()) return;
  canvas.dot(finger.position, 16, rgba(Ink::Pull, 0.3F), Shape::Halo);
  canvas.ring(finger.position, 4.5F, rgba(Ink::Pull));
  const Vec2 corner = canvas.nudged(canvas.visible().at({1, 0}), {-20, 18});
  canvas.ring(corner, 4.5F, rgba(Ink::Pull));
  canvas.label({canvas.nudged(corner, {-11, 0}), say("autoplay"), Ink::Muted, Align::Right});
}

}  // namespace

void drawMercury(const metal::Mercury& mercury, Scene& scene) {
  const Box area{Vec2(6), scene.size - Vec2(6, 30)};
  Canvas canvas(scene, scene.whole(), Mapping::containing(tray.bounds().grown(0.028F), area));
  canvas.takePointer();
  drawTray(canvas);
  drawMetal(canvas, mercury, scene.size);
  if (mercury.look.pulls) drawPulls(canvas, mercury);
  drawFinger(canvas, mercury);
}

}  // namespace spindrift::further
