#pragma once

#include "core/fluid/flow.h"
#include "core/sim/mechanics.h"

namespace spindrift::solvers {

namespace phase {
extern const Phase<TunedFlow> force, fastForce, diffuse, redBlackDiffuse, fastDiffuse, project,
    redBlackProject, fastProject, advect, maccormack, fastAdvect, fastMaccormack, reproject,
    redBlackReproject, fastReproject, damp, fastDamp;
}  // namespace phase

namespace observable {
extern const Observable<TunedFlow> residual, digits;
}  // namespace observable

inline constexpr auto frame = groupOf<TunedFlow, AnyPhase>(
    phase::force, phase::fastForce, phase::diffuse, phase::redBlackDiffuse, phase::fastDiffuse,
    phase::project, phase::redBlackProject, phase::fastProject, phase::advect, phase::maccormack,
    phase::fastAdvect, phase::fastMaccormack, phase::reproject, phase::redBlackReproject,
    phase::fastReproject, phase::damp, phase::fastDamp);

}  // namespace spindrift::solvers

namespace spindrift {
constexpr const auto& frameOf(const TunedFlow&) {
  return solvers::frame;
}
}  // namespace spindrift
