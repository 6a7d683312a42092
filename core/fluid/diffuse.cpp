#include "core/fluid/diffuse.h"

#include "core/fluid/walls.h"

namespace spindrift {

//> diffuse
// Gauss-Seidel: solve each cell's own equation, using whatever its
// neighbours hold so far. The result is an average, so it is bounded.
static void relax(Grid& x, const Grid& x0, float a) {
  for (int j = 1; j <= x.rows(); ++j)
    for (int i = 1; i <= x.columns(); ++i) {
      const float around =
          x(i, j - 1) + x(i, j + 1) + x(i + 1, j) + x(i - 1, j);
      x(i, j) = (x0(i, j) + a * around) / (1 + 4 * a);
    }
}

void diffuseSweep(Fluid& fluid, float a, int sweep) {
  if (sweep == 0) fluid.previous = fluid.velocity;
  relax(fluid.velocity.x, fluid.previous.x, a);
  relax(fluid.velocity.y, fluid.previous.y, a);
  applyWalls(fluid.velocity, fluid.walls);
}
//<

//> diffuse-explicitly
// Past a = 1/4 a cell gives away more than it has.
void diffuseExplicitly(Fluid& fluid, float a) {
  fluid.previous = fluid.velocity;
  const Velocity& old = fluid.previous;
  for (int j = 1; j <= fluid.rows(); ++j)
    for (int i = 1; i <= fluid.columns(); ++i) {
      const Vec2 around = old.at(i - 1, j) + old.at(i + 1, j) +
                          old.at(i, j - 1) + old.at(i, j + 1);
      fluid.velocity.add(i, j, a * (around - 4.0F * old.at(i, j)));
    }
  applyWalls(fluid.velocity, fluid.walls);
}
//<

}  // namespace spindrift
