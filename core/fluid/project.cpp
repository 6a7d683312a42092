#include "core/fluid/project.h"

#include "core/fluid/walls.h"

namespace spindrift {
namespace {

//> measure-divergence
// First: find the sources and sinks, and start from no pressure.
void measureDivergence(Fluid& fluid, auto trace) {
  for (int j = 1; j <= fluid.rows(); ++j)
    for (int i = 1; i <= fluid.columns(); ++i) {
      fluid.divergence(i, j) =
          netOutflow(fluid.velocity, i, j, trace.of(i, j));
      TRACE(trace.of(i, j), fluid.divergence(i, j));
    }
  fluid.pressure.clear();
}
//<

//> pressure-sweep
// Then, many times: a Gauss-Seidel sweep of the Poisson equation.
// West is added last, since it has only just been worked out.
void sweepPressure(Fluid& fluid, auto trace) {
  Grid& p = fluid.pressure;
  for (int j = 1; j <= fluid.rows(); ++j)
    for (int i = 1; i <= fluid.columns(); ++i) {
      const float south = p(i, j - 1);
      const float north = p(i, j + 1);
      const float east = p(i + 1, j);
      const float west = p(i - 1, j);
      const float divergence = fluid.divergence(i, j);
      p(i, j) = (south + north + east - divergence + west) / 4;
      TRACE(trace.of(i, j), south, north, east, west, divergence);
      TRACE(trace.of(i, j), p(i, j));
    }
  applyWalls(p, fluid.walls);
}
//<

//> subtract-gradient
// Last: let the pressure push from high to low.
void subtractGradient(Fluid& fluid, auto trace) {
  const Grid& p = fluid.pressure;
  for (int j = 1; j <= fluid.rows(); ++j)
    for (int i = 1; i <= fluid.columns(); ++i) {
      fluid.velocity.x(i, j) -= (p(i + 1, j) - p(i - 1, j)) / 2;
      TRACE(trace.of(i, j), p(i + 1, j), p(i - 1, j));
      TRACE(trace.of(i, j), fluid.velocity.x(i, j));
      fluid.velocity.y(i, j) -= (p(i, j + 1) - p(i, j - 1)) / 2;
      TRACE(trace.of(i, j), p(i, j + 1), p(i, j - 1));
      TRACE(trace.of(i, j), fluid.velocity.y(i, j));
    }
  applyWalls(fluid.velocity, fluid.walls);
}
//<

}  // namespace

void projectRound(Fluid& fluid, int round, int sweeps, auto trace) {
  fluid.solving = round <= sweeps;
  if (round == 0)
    measureDivergence(fluid, trace);
  else if (round <= sweeps)
    sweepPressure(fluid, trace);
  else
    subtractGradient(fluid, trace);
}
TRACEABLE(void, projectRound, Fluid&, int, int);

Velocity projectedSoFar(Fluid fluid) {
  if (fluid.solving) subtractGradient(fluid, untraced);
  return std::move(fluid.velocity);
}

}  // namespace spindrift
