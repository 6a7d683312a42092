#pragma once

#include "core/fluid/cavity.h"
#include "core/mechanics/fluid.h"
#include "core/sim/mechanics.h"

namespace spindrift::cavity {

namespace phase {
extern const Phase<Cavity> walls, diffuse, project, reproject, tracers;
}  // namespace phase

namespace observable {
extern const Observable<Cavity> error, eyeX, eyeY;
}  // namespace observable

namespace action {
extern const Action<Cavity> disturb;
}  // namespace action

inline constexpr auto frame =
    groupOf<Cavity, AnyPhase>(phase::walls, phase::diffuse, phase::project, drift::phase::semiLagrangian,
                              drift::phase::maccormack, phase::reproject, phase::tracers);

}  // namespace spindrift::cavity

namespace spindrift {
constexpr const auto& frameOf(const Cavity&) {
  return cavity::frame;
}
}  // namespace spindrift
