#pragma once

#include "core/sim/mechanics.h"
#include "core/springs/springs.h"

namespace spindrift::springs {

namespace phase {
extern const Phase<Springs> spring, withFriction, pair, nearest, withReach, rule, move, inPlace, ruleInPlace,
    pendulum, cross, gpuStep, cpuStep, cpuTwin;
}  // namespace phase

namespace observable {
extern const Observable<Springs> height, energy, speed, acceleration, kinetic, potential, plainSum, lost,
    added, ledger, pendulum, energyLeft, energyRight, asymmetry, roughness, triangles, drawnHeight, crossings,
    difference, idleThreads;
}  // namespace observable

namespace field {
extern const Field<Springs> height, speed;
}  // namespace field

namespace action {
extern const Action<Springs> kick, press, pressRing, hover, leave;
}  // namespace action

inline constexpr auto frame = groupOf<Springs, AnyPhase>(phase::withReach, phase::rule, phase::move,
                                                         phase::inPlace, phase::ruleInPlace);

}  // namespace spindrift::springs

namespace spindrift {
constexpr const auto& frameOf(const Springs&) {
  return springs::frame;
}
}  // namespace spindrift
