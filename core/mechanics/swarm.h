#pragma once

#include "core/sim/mechanics.h"
#include "core/swarm/swarm.h"

namespace spindrift::swarm {

namespace phase {
extern const Phase<Swarm> gpuStep, cpuStep;
}  // namespace phase

namespace observable {
extern const Observable<Swarm> height, kinetic, energy, difference, sortPasses, chosenPasses;
}  // namespace observable

namespace field {
extern const Field<Swarm> position, velocity;
}  // namespace field

namespace action {
extern const Action<Swarm> hover, leave;
}  // namespace action

// It needs a GpuPort, so only a Simulation can run it.
inline constexpr auto frame = groupOf<Swarm, AnyPhase>(phase::gpuStep, phase::cpuStep);

}  // namespace spindrift::swarm
