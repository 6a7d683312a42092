#include "core/fluid/red_black.h"

#include "core/fluid/project.h"
#include "core/fluid/walls.h"

namespace spindrift {
namespace {

//> red-black
// All four neighbours of a cell have the other colour, so the cells
// of one colour need not wait for each other.
void relaxByColour(Grid& x, const Grid& known, float own, float other,
                   auto trace) {
  for (int colour = 0; colour < 2; ++colour)
    for (int j = 1; j <= x.rows(); ++j)
      for (int i = 2 - (j + colour) % 2; i <= x.columns(); i += 2) {
        const float column = x(i, j - 1) + x(i, j + 1);
        TRACE(trace.of(i, j), colour, x(i, j - 1), x(i, j + 1));
        const float around = column + x(i - 1, j) + x(i + 1, j);
        TRACE(trace.of(i, j), x(i - 1, j), x(i + 1, j), around);
        x(i, j) = own * known(i, j) + other * around;
        TRACE(trace.of(i, j), known(i, j), x(i, j));
      }
}
//<

}  // namespace

//> diffuse
void diffuseRedBlack(Fluid& fluid, float a, int sweep, auto trace) {
  if (sweep == 0) fluid.previous = fluid.velocity;
  const float keep = 1 / (1 + 4 * a);
  Velocity& v = fluid.velocity;
  relaxByColour(v.x, fluid.previous.x, keep, a * keep, trace);
  relaxByColour(v.y, fluid.previous.y, keep, a * keep, trace);
  applyWalls(v, fluid.walls);
}
//<
TRACEABLE(void, diffuseRedBlack, Fluid&, float, int);

//> project
// Only the sweeps differ: p = (neighbours − divergence) / 4.
void projectRedBlack(Fluid& fluid, int round, int sweeps, auto trace) {
  if (round == 0 || round > sweeps)
    return projectRound(fluid, round, sweeps, trace);
  relaxByColour(fluid.pressure, fluid.divergence, -0.25F, 0.25F, trace);
  applyWalls(fluid.pressure, fluid.walls);
}
//<
TRACEABLE(void, projectRedBlack, Fluid&, int, int);

//> residual
// The pressure's curvature should equal the divergence that it was
// solved for. What is left over is the residual.
float residualAt(const Fluid& fluid, int i, int j, auto trace) {
  const Grid& p = fluid.pressure;
  const float here = p(i, j);
  const float row = (p(i - 1, j) - here) + (p(i + 1, j) - here);
  TRACE(trace, here, p(i - 1, j), p(i + 1, j), row);
  const float column = (p(i, j - 1) - here) + (p(i, j + 1) - here);
  TRACE(trace, p(i, j - 1), p(i, j + 1), column);
  const float residual = fluid.divergence(i, j) - (row + column);
  TRACE(trace, fluid.divergence(i, j), residual);
  return residual;
}
//<
TRACEABLE(float, residualAt, const Fluid&, int, int);

double relativeResidual(const Fluid& fluid) {
  double left = 0;
  double given = 0;
  for (int j = 1; j <= fluid.rows(); ++j)
    for (int i = 1; i <= fluid.columns(); ++i) {
      const double residual = residualAt(fluid, i, j, untraced);
      const double divergence = fluid.divergence(i, j);
      left += residual * residual;
      given += divergence * divergence;
    }
  return given > 0 ? std::sqrt(left / given) : 0;
}

}  // namespace spindrift
