#pragma once

#include "core/springs/chain.h"

namespace spindrift {

inline constexpr double chainStabilityLimit = 4;

// λmax + 2f. The step is stable while this is below the limit.
double stabilityNumber(const Rule& rule, Gains gains, int count);

}  // namespace spindrift
