#pragma once

#include "core/fluid/fluid.h"
#include "core/math/trace.h"

namespace spindrift {

// Advects the velocity, as `advect` does, with far less blur.
void advectMacCormack(Fluid& fluid, float dt, auto trace);

//> within-corners
// No higher than the highest of four cells, nor lower than the lowest.
inline float withinCorners(float value, const Grid& g,
                           const Corners& c) {
  const auto [low, high] =
      std::minmax({g(c.i, c.j), g(c.i + 1, c.j), g(c.i, c.j + 1),
                   g(c.i + 1, c.j + 1)});
  return std::min(std::max(value, low), high);
}
//<

}  // namespace spindrift
