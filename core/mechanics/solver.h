#pragma once

#include "core/fluid/advect.h"
#include "core/fluid/diffuse.h"
#include "core/fluid/flow.h"
#include "core/fluid/maccormack.h"
#include "core/fluid/project.h"
#include "core/sim/mechanics.h"

// The steps of the plain solver, for the phases that run them under one condition or another.
namespace spindrift::drift::solver {

inline constexpr auto force = [](Flow& m, auto trace) {
  addForce(m.fluid, m.noiseFrame(), m.solver.force * m.solver.dt, m.solver.forced, trace);
};
inline constexpr auto diffuse = [](Flow& m, Turn turn, auto trace) {
  diffuseSweep(m.fluid, m.diffusionNumber(), turn.round, trace);
};
inline constexpr auto project = [](Flow& m, Turn turn, auto trace) {
  projectRound(m.fluid, turn.round, m.solver.pressureSweeps, trace);
};
inline constexpr auto advect = [](Flow& m, auto trace) { spindrift::advect(m.fluid, m.solver.dt, trace); };
inline constexpr auto maccormack = [](Flow& m, auto trace) { advectMacCormack(m.fluid, m.solver.dt, trace); };
inline constexpr auto damp = [](Flow& m, auto trace) { spindrift::damp(m.fluid, m.solver.damping, trace); };

inline constexpr auto forces = [](const Flow& m) { return m.phases.force && m.solver.force > 0; };
template <Advection advection>
inline constexpr auto advectsBy =
    [](const Flow& m) { return m.phases.advect && m.solver.advection == advection; };
template <auto on>
inline constexpr auto projects =
    [](const Flow& m) { return m.phases.*on ? projectionRounds(m.solver.pressureSweeps) : 0; };

}  // namespace spindrift::drift::solver
