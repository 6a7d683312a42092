#include "core/fluid/advect.h"

#include "core/fluid/walls.h"

namespace spindrift {

//> advect
// Semi-Lagrangian: each cell asks where its fluid has come from.
void advect(Fluid& fluid, float dt, auto trace) {
  fluid.previous = fluid.velocity;
  const Velocity& old = fluid.previous;
  for (int j = 1; j <= fluid.rows(); ++j)
    for (int i = 1; i <= fluid.columns(); ++i) {
      const Vec2 source = Vec2(i, j) - dt * old.at(i, j);
      TRACE(trace.of(i, j), Vec2(i, j), old.at(i, j), source);
      const Corners corners =
          cornersAround(source, old.x, trace.of(i, j));
      fluid.velocity.x(i, j) = blend(old.x, corners);
      fluid.velocity.y(i, j) = blend(old.y, corners);
      TRACE(trace.of(i, j), fluid.velocity.x(i, j));
      TRACE(trace.of(i, j), fluid.velocity.y(i, j));
    }
  applyWalls(fluid.velocity, fluid.walls);
}
//<
TRACEABLE(void, advect, Fluid&, float);

//> push-forward
glm::ivec2 landingCell(const Velocity& v, int i, int j, float dt) {
  return nearestCell(v.x, Vec2(i, j) + dt * v.at(i, j));
}

// Wrong on purpose: some cells get nothing, and others get several.
void pushForward(Fluid& fluid, float dt, auto trace) {
  fluid.previous = fluid.velocity;
  fluid.velocity.x.clear();
  fluid.velocity.y.clear();
  for (int j = 1; j <= fluid.rows(); ++j)
    for (int i = 1; i <= fluid.columns(); ++i) {
      const glm::ivec2 to = landingCell(fluid.previous, i, j, dt);
      fluid.velocity.add(to.x, to.y, fluid.previous.at(i, j));
      TRACE(trace.of(i, j), to, fluid.previous.at(i, j));
    }
  applyWalls(fluid.velocity, fluid.walls);
}
//<
TRACEABLE(void, pushForward, Fluid&, float);

Grid arrivals(const Velocity& v, float dt) {
  Grid count(v.columns(), v.rows());
  for (int j = 1; j <= v.rows(); ++j)
    for (int i = 1; i <= v.columns(); ++i) {
      const glm::ivec2 to = landingCell(v, i, j, dt);
      count(to.x, to.y) += 1;
    }
  return count;
}

}  // namespace spindrift
