#include "core/fluid/advect.h"
#include "lessons/chapters/drift/drawing.h"

namespace spindrift::drift {
namespace {

void drawHolesAndPiles(const Flow& m, Scene& scene) {
  Canvas field = gridCanvas(m, scene, panelsOf(m, scene).field);
  const Grid counts = arrivals(m.fluid.velocity, m.solver.dt);
  for (int j = 1; j <= m.rows; ++j)
    for (int i = 1; i <= m.columns; ++i) {
      if (counts(i, j) == 0) field.frame(cellBox({i, j}).grown(-0.1F), 1, rgba(Ink::Divergence));
      if (counts(i, j) > 1) field.fill(cellBox({i, j}), rgba(Ink::Spring, 0.5F));
    }
}

}  // namespace

void drawAdvection(const Flow& m, Scene& scene) {
  const Velocity& v = m.fluid.velocity;
  const Vec2 cell(m.pickedCell());
  const Vec2 step = m.solver.dt * v.at(m.pickedCell().x, m.pickedCell().y);
  const float farthest = std::max(std::abs(step.x), std::abs(step.y));
  Canvas lens = drawArrowsWithLens(m, scene, farthest < 1 ? 3 : farthest < 2 ? 5 : 9);
  const Box aside = panelsOf(m, scene).aside;
  if (m.solver.transport == Transport::Forward) {
    drawHolesAndPiles(m, scene);
    lens.arrow(cell, cell + step, 2.4F, rgba(Ink::Spring));
    drawCaptions(scene, aside,
                 {{say("to %1").arg(vectorText(cell + step, 2)), Ink::Text},
                  {say("outlined: a hole"), Ink::Divergence},
                  {say("filled: a pile-up"), Ink::Spring}});
    return;
  }
  const Vec2 source = glm::clamp(cell - step, v.x.inside().low, v.x.inside().high);
  drawWeights(lens, v.x, source);
  lens.line(cell, source, 2.4F, rgba(Ink::Spring));
  lens.bead(source, 4, rgba(Ink::Spring));
  drawCaptions(scene, aside,
               {{say("cell %1").arg(vectorText(cell, 0)), Ink::Text},
                {say("from %1").arg(vectorText(source, 2)), Ink::Spring},
                {say("gets %1").arg(vectorText(v.sample(source))), Ink::Pull}});
}

}  // namespace spindrift::drift
