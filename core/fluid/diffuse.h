#pragma once

#include "core/fluid/fluid.h"
#include "core/math/trace.h"

namespace spindrift {

inline constexpr double explicitDiffusionLimit = 0.25;

// `a` is dt × diffusion × columns × rows.
void diffuseSweep(Fluid& fluid, float a, int sweep, auto trace);
void diffuseExplicitly(Fluid& fluid, float a, auto trace);

}  // namespace spindrift
