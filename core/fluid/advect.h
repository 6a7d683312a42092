#pragma once

#include "core/fluid/fluid.h"
#include "core/math/trace.h"

namespace spindrift {

void advect(Fluid& fluid, float dt, auto trace);

// The tempting alternative, and the cell in which it drops each value.
void pushForward(Fluid& fluid, float dt, auto trace);
glm::ivec2 landingCell(const Velocity& v, int i, int j, float dt);

// How many values pushing forward would drop in each cell.
Grid arrivals(const Velocity& v, float dt);

}  // namespace spindrift
