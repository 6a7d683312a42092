#pragma once

#include "core/fluid/fluid.h"

namespace spindrift {

// Gauss-Seidel in another order: first the cells of one colour of a
// chequerboard, and then those of the other.
void diffuseRedBlack(Fluid& fluid, float a, int sweep, auto trace);
// Its rounds are those of projectRound().
void projectRedBlack(Fluid& fluid, int round, int sweeps, auto trace);

// What the latest projection's pressure leaves of its equation.
float residualAt(const Fluid& fluid, int i, int j, auto trace);
// Its RMS, over that of the divergence; 0 if there was none.
double relativeResidual(const Fluid& fluid);

}  // namespace spindrift
