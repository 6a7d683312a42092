#pragma once

#include "core/fluid/force.h"

// The solver's phases again, arranged for the processor. Each is tested
// against its plain twin. The grid is square, and its side a power of
// two from 32 up, and it has walls.
namespace spindrift::tuned {

void addForce(Fluid& fluid, const NoiseFrame& frame, float push,
              Forced cells);
// Red-black sweeps, all in one pass over the grid.
void diffuse(Fluid& fluid, float a, int sweeps);
void advect(Fluid& fluid, float dt);
void advectMacCormack(Fluid& fluid, float dt);
void damp(Fluid& fluid, float damping);

// Measure the divergence, solve for the pressure, subtract.
inline constexpr int projectionRounds = 3;
void projectRound(Fluid& fluid, int round);
// The Poisson equation, directly: exact but for rounding.
void solvePressure(const Grid& divergence, Grid& p);

}  // namespace spindrift::tuned
