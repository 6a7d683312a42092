#pragma once

#include "core/springs/chain.h"

namespace spindrift {

// With the frictionless rule written a = −K·h, the step keeps
//
//   E = ½(1 − f/2) v·v + ½ h·K(h − v)
//
// apart from (f/4)|v + v′|² a frame, exactly. A time-scaled step is
// the plain one with K·gains.speed·gains.height, f·gains.speed and
// v·gains.height, and is booked as such.

double kineticEnergy(const Chain& chain, Gains gains);
double potentialEnergy(const Chain& chain, const Rule& rule,
                       Gains gains);
double energy(const Chain& chain, const Rule& rule, Gains gains);

// Point i's term of energy().
double energyShare(const Chain& chain, const Rule& rule, Gains gains,
                   int i);

// What friction took in the step that has just been made.
double frictionLoss(const Chain& chain, const Rule& rule, Gains gains);

}  // namespace spindrift
