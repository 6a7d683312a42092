#include "core/fluid/project.h"

#include "core/fluid/walls.h"

namespace spindrift {
namespace {

//> measure-divergence
// First: find the sources and sinks, and start from no pressure.
void measureDivergence(Fluid& fluid) {
  for (int j = 1; j <= fluid.rows(); ++j)
    for (int i = 1; i <= fluid.columns(); ++i)
      fluid.divergence(i, j) = divergenceAt(fluid.velocity, i, j);
  fluid.pressure.clear();
}
//<

//> pressure-sweep
// Then, many times: a Gauss-Seidel sweep of the Poisson equation.
void sweepPressure(Fluid& fluid) {
  Grid& p = fluid.pressure;
  for (int j = 1; j <= fluid.rows(); ++j)
    for (int i = 1; i <= fluid.columns(); ++i) {
      const float others = p(i, j - 1) + p(i, j + 1) + p(i + 1, j);
      p(i, j) = (others - fluid.divergence(i, j) + p(i - 1, j)) / 4;
    }
  applyWalls(p, fluid.walls);
}
//<

//> subtract-gradient
// Last: let the pressure push from high to low.
void subtractGradient(Fluid& fluid) {
  const Grid& p = fluid.pressure;
  for (int j = 1; j <= fluid.rows(); ++j)
    for (int i = 1; i <= fluid.columns(); ++i) {
      fluid.velocity.x(i, j) -= (p(i + 1, j) - p(i - 1, j)) / 2;
      fluid.velocity.y(i, j) -= (p(i, j + 1) - p(i, j - 1)) / 2;
    }
  applyWalls(fluid.velocity, fluid.walls);
}
//<

}  // namespace

void projectRound(Fluid& fluid, int round, int sweeps) {
  if (round == 0)
    measureDivergence(fluid);
  else if (round <= sweeps)
    sweepPressure(fluid);
  else
    subtractGradient(fluid);
}

}  // namespace spindrift
