#include <algorithm>
#include <array>

#include "core/math/random.h"
#include "lessons/chapters/springs/drawing.h"

namespace spindrift::springs {

LiquidColours coloursOf(Liquid liquid) {
  static const std::array colours{LiquidColours{rgba(0xbfeaff), rgba(0x2f9bf0), rgba(0x06183f)},
                                  LiquidColours{rgba(0xd5d79a), rgba(0x66702c), rgba(0x0d1008)},
                                  LiquidColours{rgba(0xffc4de), rgba(0xee3f85), rgba(0x3a0724)},
                                  LiquidColours{rgba(0xffeab0), rgba(0xf5a623), rgba(0x4a1f03)}};
  return colours[static_cast<std::size_t>(liquid)];
}

void drawSky(Scene& scene) {
  Canvas sky(scene, scene.whole());
  sky.fill({scene.whole().at({0, 0.35F}), scene.size}, rgba(0x232c52), rgba(0x090b14));
  sky.fill({Vec2(0), scene.whole().at({1, 0.35F})}, rgba(0x232c52));
  for (int star = 0; star < 60; ++star) {
    const Vec2 share(chance(7, star, 0), 0.55F + 0.35F * chance(7, star, 1));
    sky.dot(scene.whole().at(share), 0.5F + 0.5F * chance(7, star, 2),
            rgba(Ink::Text, 0.5F * share.y - 0.1F));
  }
  const Vec2 moon = scene.whole().at({0.8F, 0.8F});
  sky.dot(moon, 90, rgba(0xbcd0ff, 0.22F), Shape::Halo);
  sky.dot(moon, 13, rgba(0xeef2ff));
}

Canvas seaCanvas(const Springs& model, Scene& scene) {
  drawSky(scene);
  return chainCanvas(model, scene, {Vec2(0), scene.size - Vec2(0, 24)}, 110);
}

void drawLiquid(Canvas& canvas, std::span<const Vec2> outline, Liquid liquid) {
  const LiquidColours colours = coloursOf(liquid);
  const float floor = canvas.visible().low.y;
  std::vector<Corner> corners;
  for (const Vec2 corner : trianglesUnder(outline, floor))
    corners.push_back(
        {corner, glm::mix(colours.deep, colours.shallow, (corner.y - floor) / (-1.25F * floor))});
  canvas.triangles(corners);
  canvas.path(outline, 2.2F, colours.rim);
}

Path outlineOf(const Springs& model, std::span<const Vec2> points) {
  const int steps = std::clamp(480 / sizeOf(points), 2, 24);
  if (model.look.outline == Outline::Bezier) return midpointCurve(points, steps, model.look.curveEnds);
  if (model.look.outline == Outline::CatmullRom) return catmullRomCurve(points, steps);
  return {points.begin(), points.end()};
}

ShaderLayer liquidShader(const Springs& model, const char* name) {
  constexpr int mostColumns = 4096;
  const int spans = model.chain.size() - (model.rule.ends == Ends::Ring ? 0 : 1);
  const int columns = std::min(spans * model.look.detail, mostColumns);
  const LiquidColours colours = coloursOf(model.look.liquid);
  ShaderLayer layer{.vertexShader = std::string(name) + ".vert",
                    .fragmentShader = std::string(name) + ".frag",
                    .vertices = 2 * (columns + 1),
                    .uniforms = {{"columns", columns},
                                 {"ends", static_cast<int>(model.rule.ends)},
                                 {"shine", model.look.shine},
                                 {"glints", model.look.glints},
                                 {"rim", Rgb(colours.rim)},
                                 {"shallow", Rgb(colours.shallow)},
                                 {"deep", Rgb(colours.deep)}}};
  pack(model.chain, layer.data);
  return layer;
}

}  // namespace spindrift::springs
