#include <algorithm>
#include <array>

#include "lessons/chapters/further/drawing.h"
#include "lessons/chapters/particles/drawing.h"

namespace spindrift::further {
namespace {

using namespace particles;

const Rgba moonbeam = rgba(0xb8f4ff);
const Rgba lamplight = rgba(0xffd9a0);

// The dock stands near the bottom. A narrow view loses its ends, and gains sky.
Mapping mappingFor(Vec2 size) {
  const float across = std::clamp(0.52F * size.x / size.y, 0.56F, 0.8F);
  const float scale = std::min(size.x / across, size.y / 0.47F);
  const float below = 0.012F * scale + 0.12F * (size.y - 0.47F * scale);
  return {Vec2(scale), {size.x / 2, below - dockFloor * scale}};
}

ShaderLayer layerOver(const Box& region, const Fountain& m, const char* shader) {
  const Vec2 light = m.moonlight();
  return {.vertexShader = "metal_view.vert",
          .fragmentShader = shader,
          .vertices = 4,
          .uniforms = {{"low", region.low},
                       {"high", region.high},
                       {"seconds", float(m.dice.frame) / framesPerSecond},
                       {"moon", Vec2(-0.4F * light.x, 0.04F - 0.24F * light.y)}}};
}

void drawSky(Canvas& canvas, const Fountain& m) {
  constexpr float rooftops = 0.115F;
  const Box all = canvas.visible();
  float lowest = 0;
  for (int c = 0; c < surfaceColumns; ++c) lowest = std::min(lowest, m.surface.height(c));
  canvas.shader(layerOver({{all.low.x, rooftops}, all.high}, m, "fountain_sky.frag"));
  canvas.shader(layerOver({{all.low.x, std::max(lowest - 0.003F, dockFloor)}, {all.high.x, rooftops}}, m,
                          "fountain_town.frag"));
  for (int star = 0; star < 260; ++star) {
    const Vec2 place(0.8F * Dice{3}.spread(Roll::Place, star), 0.14F + Dice{3}.share(Roll::Distance, star));
    const float twinkle = 0.7F + 0.3F * std::sin(0.05F * float(m.dice.frame) + float(star));
    if (all.contains(place))
      canvas.dot(place, 0.8F, rgba(Ink::Text, std::min(5 * (place.y - 0.12F), 0.8F) * twinkle));
  }
}

void drawBoats(Canvas& canvas, const Fountain& m, bool mirrored) {
  for (int i = sizeOf(m.boats) - 1; i >= 0; --i) {
    const Vessel& boat = m.boats[i];
    ShaderLayer layer = layerOver(Box::around(boat.position, Vec2(0.07F)), m, "fountain_boat.frag");
    layer.uniforms.insert(layer.uniforms.end(), {{"centre", boat.position},
                                                 {"tilt", boat.tilt},
                                                 {"facing", boat.facing},
                                                 {"size", boatScale},
                                                 {"number", i},
                                                 {"mirror", mirrored ? m.look.reflection : 0.0F}});
    canvas.shader(std::move(layer));
  }
}

void drawWater(Canvas& canvas, const Fountain& m) {
  ShaderLayer layer = layerOver({{-dockSide, dockFloor}, {dockSide, 0}}, m, "fountain_water.frag");
  layer.vertexShader = "fountain_water.vert";
  layer.vertices = 2 * surfaceColumns;
  layer.uniforms.insert(layer.uniforms.end(), {{"index", m.look.index}, {"reflection", m.look.reflection}});
  layer.data.reserve(surfaceColumns);
  for (int c = 0; c < surfaceColumns; ++c) layer.data.emplace_back(m.surface.height(c), m.surface.slope(c));
  canvas.shader(std::move(layer));
}

Rgba shaftColour(const Columns& row, int c) {
  const float light = (row[std::max(c - 1, 0)] + 2 * row[c] + row[std::min(c + 1, surfaceColumns - 1)]) / 4;
  return faded(moonbeam, 0.7F * light * light / (light * light + 11));
}

// The shafts are where the rays crowd.
void drawRays(Canvas& canvas, const Fountain& m) {
  constexpr float rowHeight = 0.002F;
  float top = dockFloor + rowHeight;
  for (int c = 0; c < surfaceColumns; ++c) top = std::max(top, std::min(m.surface.height(c), 0.2F));
  std::vector<float> heights(std::size_t((top - dockFloor) / rowHeight) + 1);
  for (int row = 0; row < sizeOf(heights); ++row) heights[row] = dockFloor + rowHeight * (float(row) + 0.5F);
  const float side = dockSide + columnWidth / 2;
  ImageLayer image{
      {{-side, dockFloor}, {side, heights.back() + rowHeight / 2}}, surfaceColumns, sizeOf(heights)};
  image.smooth = true;
  image.cells.reserve(heights.size() * surfaceColumns);
  for (const Columns& row : lightAt(m, heights))
    for (int c = 0; c < surfaceColumns; ++c) image.cells.push_back(shaftColour(row, c));
  canvas.image(std::move(image));
}

void drawStonework(Canvas& canvas, const Fountain& m) {
  const Box all = canvas.visible();
  const Rgba dark = rgba(0x070a14);
  for (const float side : {-1.0F, 1.0F}) {
    canvas.fill({{side * dockSide, dockFloor}, {side * 3, 0.03F}}, dark, rgba(0x1d1c36));
    canvas.fill({{side * dockSide, 0.03F}, {side * 3, 0.036F}}, rgba(0x4c4468));
  }
  canvas.fill({all.low, {all.high.x, dockFloor}}, dark, rgba(0x0c1a2c));
  // The glow fades into the floor, from a lit row of cells to a clear one.
  ImageLayer glow{{{-dockSide, dockFloor - 0.014F}, {dockSide, dockFloor}}, surfaceColumns, 2};
  glow.smooth = true;
  glow.cells.reserve(std::size_t{2} * surfaceColumns);
  glow.cells.resize(surfaceColumns, faded(moonbeam, 0));
  const Columns light = lightOnFloor(m);
  for (int c = 0; c < surfaceColumns; ++c) glow.cells.push_back(shaftColour(light, c));
  canvas.image(std::move(glow));
}

// A particle stands for a good deal of water, so each is drawn with some droplets about it.
void drawSpray(Canvas& canvas, const Fountain& m) {
  const float zoom = canvas.mapping().scale.x / 900;
  for (int i = 0; i < m.particles.size(); ++i) {
    const Vec2 p = m.particles.position[i];
    const float above = p.y - m.surface.heightAt(p.x);
    if (m.states[i] == State::Water || above < 0) continue;
    const Vec2 v = m.particles.velocity[i];
    const float fromLamps = glm::distance(p, Vec2(0, nozzleHeight));
    const float clear = m.states[i] == State::Thrown ? 1 : glm::smoothstep(0.01F, 0.03F, above);
    const Rgba colour = faded(glm::mix(lamplight, moonbeam, std::min(5 * fromLamps, 1.0F)), clear);
    const float loose = std::min(0.002F + 0.05F * fromLamps, 0.012F);
    canvas.line(p - 2.0F * v, p, 8 * zoom, faded(colour, 0.1F));
    canvas.line(p - 2.0F * v, p, 2.8F * zoom, faded(colour, 0.8F));
    for (int k = 0; k < 3; ++k) {
      const Vec2 droplet = p - 0.6F * float(k) * v + loose * Dice{7, k}.inDisc(i);
      canvas.line(droplet - 0.5F * v, droplet, 1.2F * zoom, faded(colour, 0.65F));
    }
  }
}

void drawWorkings(Canvas& canvas, const Fountain& m) {
  for (int i = 0; i < m.particles.size(); ++i)
    canvas.dot(m.particles.position[i], 1.8F,
               rgba(m.states[i] != State::Water ? Ink::Spring : Ink::Speed, 0.8F));
  for (int c = 2; c < surfaceColumns; c += 2)
    canvas.line({placeOfColumn(c - 1), m.surface.level[c - 1]}, {placeOfColumn(c), m.surface.level[c]}, 1.6F,
                rgba(Ink::Pull));
  const Vec2 at = m.pickedPlace();
  const Vec2 normal = turnedLeft(unit({1, m.surface.slope(m.look.pick)}));
  canvas.line(at - 0.07F * normal, at + 0.07F * normal, 1.2F, rgba(Ink::Text), Shape::Dashed);
  canvas.arrow(at - 0.11F * m.moonlight(), at, 2.4F, rgba(Ink::Spring));
  canvas.arrow(at, at + 0.11F * m.rayBelow(m.look.pick), 2.4F, rgba(Ink::Pressure));
  // Each stands on the side of its ray that is away from the normal.
  const auto labelAngle = [&](Vec2 way, Ink ink) {
    const float degrees = std::acos(std::min(std::abs(glm::dot(way, normal)), 1.0F)) * 180 / pi;
    const Vec2 outwards = unit(way - glm::dot(way, normal) * normal);
    canvas.label({canvas.nudged(at + 0.06F * way, 28.0F * outwards), decimals(degrees, 0) + "°", ink,
                  Align::Centre, Face::Numbers, true});
  };
  labelAngle(-m.moonlight(), Ink::Spring);
  labelAngle(m.rayBelow(m.look.pick), Ink::Pressure);
}

}  // namespace

void drawFountain(const particles::Fountain& fountain, Scene& scene) {
  Canvas canvas(scene, scene.whole(), mappingFor(scene.size));
  canvas.takePointer();
  const float scale = canvas.mapping().scale.x;
  drawSky(canvas, fountain);
  for (const Puff& puff : fountain.puffs)
    canvas.dot(boatScale * puff.position, 1.6F * boatScale * puff.size * scale,
               rgba(0xe8dcf0, 0.6F * puff.alpha), Shape::Halo);
  for (int jet = 0; jet < fountain.pump.jets; ++jet)
    canvas.dot(fountain.nozzle(jet), 0.03F * scale, faded(lamplight, 0.5F), Shape::Halo);
  drawBoats(canvas, fountain, false);
  drawWater(canvas, fountain);
  if (fountain.look.reflection > 0) drawBoats(canvas, fountain, true);
  drawRays(canvas, fountain);
  drawStonework(canvas, fountain);
  drawSpray(canvas, fountain);
  if (fountain.look.points) drawWorkings(canvas, fountain);
  if (fountain.aimed())
    canvas.ring(fountain.pointer.position, 7, lamplight);
  else if (fountain.pointer.present)
    drawCircle(canvas, fountain.pointer.position, 0.6F * paddleReach, rgba(Ink::Text, 0.5F));
}

}  // namespace spindrift::further
