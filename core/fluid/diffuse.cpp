#include "core/fluid/diffuse.h"

#include "core/fluid/walls.h"

namespace spindrift {

//> diffuse
// Gauss-Seidel: solve each cell's own equation, using whatever its
// neighbours hold so far. The result is an average, so it is bounded.
static void relax(Grid& x, const Grid& x0, float a, auto trace) {
  for (int j = 1; j <= x.rows(); ++j)
    for (int i = 1; i <= x.columns(); ++i) {
      const float column = x(i, j - 1) + x(i, j + 1);
      TRACE(trace.of(i, j), x(i, j - 1), x(i, j + 1), column);
      const float around = column + x(i + 1, j) + x(i - 1, j);
      TRACE(trace.of(i, j), x(i + 1, j), x(i - 1, j), around);
      x(i, j) = (x0(i, j) + a * around) / (1 + 4 * a);
      TRACE(trace.of(i, j), x0(i, j), a, x(i, j));
    }
}

void diffuseSweep(Fluid& fluid, float a, int sweep, auto trace) {
  if (sweep == 0) fluid.previous = fluid.velocity;
  relax(fluid.velocity.x, fluid.previous.x, a, trace);
  relax(fluid.velocity.y, fluid.previous.y, a, trace);
  applyWalls(fluid.velocity, fluid.walls);
}
//<
TRACEABLE(void, diffuseSweep, Fluid&, float, int);

//> diffuse-explicitly
// Past a = 1/4 a cell gives away more than it has.
void diffuseExplicitly(Fluid& fluid, float a, auto trace) {
  fluid.previous = fluid.velocity;
  const Velocity& old = fluid.previous;
  for (int j = 1; j <= fluid.rows(); ++j)
    for (int i = 1; i <= fluid.columns(); ++i) {
      const Vec2 around = old.at(i - 1, j) + old.at(i + 1, j) +
                          old.at(i, j - 1) + old.at(i, j + 1);
      const Vec2 change = a * (around - 4.0F * old.at(i, j));
      TRACE(trace.of(i, j), around, old.at(i, j), change);
      fluid.velocity.add(i, j, change);
      TRACE(trace.of(i, j), fluid.velocity.at(i, j));
    }
  applyWalls(fluid.velocity, fluid.walls);
}
//<
TRACEABLE(void, diffuseExplicitly, Fluid&, float);

}  // namespace spindrift
