#pragma once

#include "core/sim/mechanics.h"
#include "core/tank/tank.h"

namespace spindrift::tank {

namespace phase {
extern const Phase<Tank> gpuStep, cpuStep;
}  // namespace phase

namespace observable {
extern const Observable<Tank> height, energy, difference, divergence, dye;
}  // namespace observable

namespace field {
extern const Field<Tank> vx, vy, pressure, red, green, blue;
}  // namespace field

namespace action {
extern const Action<Tank> drag;
}  // namespace action

// It needs a GpuPort, so only a Simulation can run it.
inline constexpr auto frame = groupOf<Tank, AnyPhase>(phase::gpuStep, phase::cpuStep);

}  // namespace spindrift::tank
