#include "lessons/springs/drawing.h"
#include "lessons/springs/recipes.h"

namespace spindrift::springs {
namespace {

void draw(const Springs& m, Scene& scene) {
  Canvas canvas = seaCanvas(m, scene);
  const Path points = surfacePoints(m.chain);
  drawLiquid(canvas, points, m.look.liquid);
  if (m.look.points && sizeOf(points) <= 96) {
    const Path corners = trianglesUnder(points, canvas.visible().low.y);
    for (int i = 0; i < sizeOf(corners); i += 3)
      canvas.line(corners[i], corners[i + 2], 1, rgba(Ink::Text, 0.11F));
    for (const Vec2 point : points)
      canvas.line(point, {point.x, canvas.visible().low.y}, 1, rgba(Ink::Text, 0.11F));
  }
  drawPoints(canvas, m, points);
}

}  // namespace

SpringsRecipe surface() {
  SpringsRecipe r = neighbours();
  r.become("springs/surface", "Join the dots, fill below, and it is water.");
  r.drop({"arrows"});
  r.blank.look.arrows = false;
  offerPoints(r);
  r.defaults(
      {{"count", 16}, {"reach", 1}, {"spread", 0.8}, {"friction", 0.004}, {"pick", 9}, {"start_kick", 9}});
  r.featured = {"count", "points", "coupling"};
  const auto points = [](const char* id, Phrase label, const char* n, const char* c, const char* spread) {
    return Preset{id, label, {{"count", n}, {"coupling", c}, {"spread", spread}}};
  };
  r.presets = {points("coarse", "Coarse", "8", "0.01", "0.4"),
               points("medium", "Medium", "16", "0.04", "0.8"), points("fine", "Fine", "64", "0.64", "3.2")};
  r.drawingCode = {{"draw", {{"core/chain/layout.cpp", "surface"}, {"core/math/curves.cpp", "fill"}}}};
  r.newCode = "draw";
  r.observable({"triangles", "triangles", Ink::Pull},
               [](const Springs& m) { return 2 * (m.chain.size() - 1); });
  r.draw = draw;
  r.openingFrame = 24;
  r.without = {"only the points", {}, true};
  return r;
}

}  // namespace spindrift::springs
