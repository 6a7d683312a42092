#pragma once

#include "core/fluid/fluid.h"

namespace spindrift {

void applyWalls(Velocity& velocity, Walls walls);
void applyWalls(Grid& scalar, Walls walls);

}  // namespace spindrift
