#pragma once

#include "core/fluid/fluid.h"
#include "core/math/trace.h"

namespace spindrift {

// A projection is one round to measure, the sweeps, and one round to
// subtract.
inline int projectionRounds(int sweeps) {
  return sweeps + 2;
}
void projectRound(Fluid& fluid, int round, int sweeps, auto trace);

// The velocity as it would be if the sweeps stopped here.
Velocity projectedSoFar(Fluid fluid);

}  // namespace spindrift
