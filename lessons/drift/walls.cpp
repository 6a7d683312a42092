#include "lessons/drift/drawing.h"
#include "lessons/drift/recipes.h"

namespace spindrift::drift {
namespace {

// The RMS speed across the inner face of the walls, halfway between a wall cell and its neighbour.
double leak(const Drift& m) {
  const Velocity& v = m.fluid.velocity;
  double sum = 0;
  const auto add = [&](float a, float b) { sum += (a + b) * (a + b) / 4; };
  for (int j = 1; j <= m.rows; ++j) {
    add(v.x(0, j), v.x(1, j));
    add(v.x(m.columns, j), v.x(m.columns + 1, j));
  }
  for (int i = 1; i <= m.columns; ++i) {
    add(v.y(i, 0), v.y(i, 1));
    add(v.y(i, m.rows), v.y(i, m.rows + 1));
  }
  return std::sqrt(sum / (2 * (m.columns + m.rows)));
}

void draw(const Drift& m, Scene& scene) {
  Canvas lens = drawArrowsWithLens(m, scene, 5);
  const Velocity& v = m.fluid.velocity;
  const glm::ivec2 cell = m.pickedCell();
  std::vector<Caption> captions{{say("cell %1").arg(vectorText(v.at(cell.x, cell.y))), Ink::Text}};
  for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
    const glm::ivec2 wall = cell + step;
    if (v.x.inside().contains(Vec2(wall))) continue;
    const Vec2 face = (v.at(cell.x, cell.y) + v.at(wall.x, wall.y)) / 2.0F;
    lens.frame(cellBox(wall).grown(-0.06F), 1.5F, rgba(Ink::Spring));
    lens.bead(Vec2(cell) + 0.5F * Vec2(step), 3, rgba(Ink::Pull));
    captions.push_back({say("wall %1").arg(vectorText(v.at(wall.x, wall.y))), Ink::Spring});
    captions.push_back({say("mean %1").arg(vectorText(face)), Ink::Pull});
  }
  if (captions.size() == 1) captions.push_back({say("pick one beside a wall")});
  drawCaptions(scene, panelsOf(m, scene).aside, captions);
}

}  // namespace

DriftRecipe walls() {
  DriftRecipe r = diffusion();
  r.become("drift/walls", "A ring of mirror cells keeps the fluid in.");
  r.parameter({.id = "walls",
               .label = "Walls",
               .help = "Off leaves the ring of wall cells at zero.",
               .choices = {{"on", "On"}, {"off", "Off"}}},
              &Drift::fluid, &Fluid::walls);
  r.defaults({{"diffusion", 0.001}, {"pick", 12 * 38 + 37}});
  r.featured = {"walls", "diffusion", "force"};
  r.presets = {{"classic", "Classic", {{"diffusion", "0.0002"}}},
               {"syrup", "Syrup", {{"diffusion", "0.005"}}}};
  r.drawingCode = {{"walls", {fluidCode("walls", "walls")}}};
  r.newCode = "walls";
  r.dropObservables({"unsolved"});
  r.observable({"leak", "RMS speed through the walls", Ink::Spring}, leak);
  r.draw = draw;
  r.without = {"no walls", {{"walls", "off"}}};
  return r;
}

}  // namespace spindrift::drift
