#pragma once

#include "core/particles/fountain.h"
#include "core/sim/mechanics.h"

namespace spindrift::fountain {

using particles::Fountain;

namespace phase {
extern const Phase<Fountain> forces, viscosity, pump, move, search, pressure, velocity, walls, level, land,
    ripples, boats;
}  // namespace phase

namespace observable {
extern const Observable<Fountain> height, energy, jetHeight, spray, ripple, bent, brightest;
}  // namespace observable

namespace field {
extern const Field<Fountain> position, velocity;
}  // namespace field

namespace action {
extern const Action<Fountain> hover, leave, shove;
}  // namespace action

inline constexpr auto frame = groupOf<Fountain, AnyPhase>(
    phase::forces, phase::viscosity, phase::pump, phase::move, phase::search, phase::pressure,
    phase::velocity, phase::walls, phase::level, phase::land, phase::ripples, phase::boats);

}  // namespace spindrift::fountain

namespace spindrift::particles {
constexpr const auto& frameOf(const Fountain&) {
  return fountain::frame;
}
}  // namespace spindrift::particles
