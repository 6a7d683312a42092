#include "core/tank/flow.h"

#include "core/fluid/advect.h"
#include "core/fluid/force.h"
#include "core/fluid/project.h"
#include "core/fluid/walls.h"
#include "core/math/vectorised.h"

namespace spindrift::tank {
namespace {

//> stir
// Each cell asks every jet how hard it is being pushed.
void stir(Fluid& fluid, const Jets& jets, auto trace) {
  for (int j = 1; j <= fluid.rows(); ++j)
    for (int i = 1; i <= fluid.columns(); ++i) {
      Vec2 push(0);
      for (const Jet& jet : jets)
        push += jet.weightAt(Vec2(i, j)) * jet.push;
      fluid.velocity.add(i, j, push);
      TRACE(trace.of(i, j), push, fluid.velocity.at(i, j));
    }
  applyWalls(fluid.velocity, fluid.walls);
}
//<

//> diffuse
// Diffusion by Jacobi's method too: `last` is the sweep before.
void diffuse(Fluid& fluid, float a, int sweep, auto trace) {
  if (sweep == 0) fluid.previous = fluid.velocity;
  const Velocity last = fluid.velocity;
  for (int j = 1; j <= fluid.rows(); ++j)
    for (int i = 1; i <= fluid.columns(); ++i) {
      const Vec2 around = last.at(i - 1, j) + last.at(i + 1, j) +
                          last.at(i, j - 1) + last.at(i, j + 1);
      const Vec2 before = fluid.previous.at(i, j);
      const Vec2 after = (before + a * around) / (1 + 4 * a);
      TRACE(trace.of(i, j), around, before, after);
      fluid.velocity.set(i, j, after);
    }
  applyWalls(fluid.velocity, fluid.walls);
}
//<

void pour(Flow& flow, const Jet& jet) {
  const Grid& any = flow.dye[0];
  const glm::ivec2 low = nearestCell(any, jet.centre - jet.radius);
  const glm::ivec2 high = nearestCell(any, jet.centre + jet.radius);
  for (int j = low.y; j <= high.y; ++j)
    for (int i = low.x; i <= high.x; ++i)
      if (const float w = jet.weightAt(Vec2(i, j)); w > 0) {
        const Rgb colour = flow.dyeAt(i, j);
        flow.setDye(i, j, colour + jet.pour * w * (jet.ink - colour));
      }
}

//> carry
// The dye is traced back as the velocity was, then the jets add more.
void carry(Flow& flow, const Step& step, auto trace) {
  const Flow old{.dye = flow.dye};
  const Velocity& v = flow.fluid.velocity;
  for (int j = 1; j <= flow.size(); ++j)
    for (int i = 1; i <= flow.size(); ++i) {
      const Vec2 source = Vec2(i, j) - step.dt * v.at(i, j);
      TRACE(trace.of(i, j), Vec2(i, j), v.at(i, j), source);
      const Corners around = cornersAround(source, v.x, trace.of(i, j));
      flow.setDye(i, j, step.dyeKept * old.blendDye(around));
    }
  for (const Jet& jet : step.jets) pour(flow, jet);
  flow.applyAllWalls();
}
//<

// Drift's projection, but for where its sweeps start and how they go.
void project(Fluid& fluid, const Step& step, int round, auto trace) {
  const bool sweeping = round > 0 && round <= step.pressureSweeps;
  if (sweeping && step.method == Method::Jacobi)
    return jacobiSweep(fluid, trace);
  Grid kept = round == 0 && step.warm ? fluid.pressure : Grid();
  projectRound(fluid, round, step.pressureSweeps, trace);
  if (kept.count() > 0) fluid.pressure = std::move(kept);
}

}  // namespace

void Flow::applyAllWalls() {
  applyWalls(fluid.velocity, fluid.walls);
  applyWalls(fluid.pressure, fluid.walls);
  for (Grid& channel : dye) applyWalls(channel, fluid.walls);
}

//> jacobi
// Jacobi: every cell reads the old pressures only, so the cells can
// be done in any order, or all at once.
void jacobiSweep(Fluid& fluid, auto trace) {
  const Grid p = fluid.pressure;
  for (int j = 1; j <= fluid.rows(); ++j)
    for (int i = 1; i <= fluid.columns(); ++i) {
      const float row = p(i - 1, j) + p(i + 1, j);
      TRACE(trace.of(i, j), p(i - 1, j), p(i + 1, j), row);
      const float column = p(i, j - 1) + p(i, j + 1);
      TRACE(trace.of(i, j), p(i, j - 1), p(i, j + 1), column);
      const float next = (row + column - fluid.divergence(i, j)) / 4;
      TRACE(trace.of(i, j), fluid.divergence(i, j), next);
      fluid.pressure(i, j) = next;
    }
  applyWalls(fluid.pressure, fluid.walls);
}
//<
TRACEABLE(void, jacobiSweep, Fluid&);

int roundsOf(const Step& step) {
  const int others = 4;  // stir, advect, damp and carry
  return step.diffusionSweeps + projectionRounds(step.pressureSweeps) +
         others;
}

void stepRound(Flow& flow, const Step& step, int round, auto trace) {
  Fluid& fluid = flow.fluid;
  const int advecting = 1 + step.diffusionSweeps;
  const int last = roundsOf(step) - 1;
  if (round == 0)
    stir(fluid, step.jets, trace);
  else if (round < advecting)
    diffuse(fluid, step.a, round - 1, trace);
  else if (round == advecting)
    advect(fluid, step.dt, trace);
  else if (round < last - 1)
    project(fluid, step, round - advecting - 1, trace);
  else if (round < last)
    damp(fluid, step.damping, trace);
  else
    carry(flow, step, trace);
}
TRACEABLE_WIDE(void, stepRound, Flow&, const Step&, int);

}  // namespace spindrift::tank
