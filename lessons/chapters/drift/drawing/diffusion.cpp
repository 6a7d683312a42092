#include "lessons/chapters/drift/drawing.h"

namespace spindrift::drift {

void drawDiffusion(const Flow& m, Scene& scene) {
  Canvas lens = drawArrowsWithLens(m, scene, 5);
  const Velocity& v = m.fluid.velocity;
  const glm::ivec2 cell = m.pickedCell();
  Vec2 mean(0);
  for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
    lens.frame(cellBox(cell + step).grown(-0.06F), 1.5F, rgba(Ink::Pull));
    mean += v.at(cell.x + step.x, cell.y + step.y) / 4.0F;
  }
  drawCaptions(scene, panelsOf(m, scene).aside,
               {{say("cell %1").arg(vectorText(v.at(cell.x, cell.y))), Ink::Text},
                {say("mean %1").arg(vectorText(mean)), Ink::Pull},
                {say("a    %1").arg(decimals(m.diffusionNumber(), 4)), Ink::Pull}});
}

}  // namespace spindrift::drift
