#pragma once

#include "core/pool/pool.h"
#include "core/sim/mechanics.h"

namespace spindrift::pool {

namespace phase {
extern const Phase<Pool> rain, accelerate, withWeight, excite, move;
}  // namespace phase

namespace observable {
extern const Observable<Pool> height, energy, speed, kinetic, potential, lost, added, ledger, level;
}  // namespace observable

namespace field {
extern const Field<Pool> height, speed, weights;
}  // namespace field

namespace action {
extern const Action<Pool> touch, poke, kick, tune;
}  // namespace action

inline constexpr auto frame =
    groupOf<Pool, AnyPhase>(phase::rain, phase::withWeight, phase::excite, phase::move);
constexpr const auto& frameOf(const Pool&) {
  return frame;
}

}  // namespace spindrift::pool
