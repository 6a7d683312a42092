#pragma once

#include "core/fluid/fluid.h"

namespace spindrift {

inline constexpr double explicitDiffusionLimit = 0.25;

// `a` is dt × diffusion × columns × rows.
void diffuseSweep(Fluid& fluid, float a, int sweep);
void diffuseExplicitly(Fluid& fluid, float a);

}  // namespace spindrift
