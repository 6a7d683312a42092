#include "lessons/chapters/drift/drawing.h"

namespace spindrift::drift {

void drawMirrorCells(const Flow& m, Scene& scene) {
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

}  // namespace spindrift::drift
