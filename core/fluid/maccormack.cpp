#include "core/fluid/maccormack.h"

#include "core/fluid/advect.h"
#include "core/fluid/walls.h"

namespace spindrift {

//> maccormack
// A step forward and a step back should end where they began. What
// is missing is the error of two steps, so add half of it.
void advectMacCormack(Fluid& fluid, float dt, auto trace) {
  advect(fluid, dt, untraced);
  const Velocity& old = fluid.previous;
  const Velocity forward = fluid.velocity;
  for (int j = 1; j <= fluid.rows(); ++j)
    for (int i = 1; i <= fluid.columns(); ++i) {
      const Vec2 step = dt * old.at(i, j);
      const Vec2 back = forward.sample(Vec2(i, j) + step);
      const Vec2 error = old.at(i, j) - back;
      TRACE(trace.of(i, j), back, old.at(i, j), error);
      const Vec2 better = forward.at(i, j) + error / 2.0F;
      TRACE(trace.of(i, j), forward.at(i, j), better);
      const Corners source = cornersAround(Vec2(i, j) - step, old.x);
      fluid.velocity.x(i, j) = withinCorners(better.x, old.x, source);
      fluid.velocity.y(i, j) = withinCorners(better.y, old.y, source);
      TRACE(trace.of(i, j), fluid.velocity.at(i, j));
    }
  applyWalls(fluid.velocity, fluid.walls);
}
//<
TRACEABLE(void, advectMacCormack, Fluid&, float);

}  // namespace spindrift
