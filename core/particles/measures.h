#pragma once

#include "core/particles/water.h"

namespace spindrift::particles {

// Counted from the bottom of the bowl.
double potentialEnergy(const Water& water);
double farthestFromCentre(const Water& water);
Crowding pickedCrowding(const Water& water);
double meanNeighbours(const Water& water);
// From a particle to its nearest neighbour; the reach if it has none.
double meanGap(const Water& water);

}  // namespace spindrift::particles
