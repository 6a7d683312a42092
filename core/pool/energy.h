#pragma once

#include "core/pool/sheet.h"

// K·h is the pull with its sign changed, and m is a point's weight.
namespace spindrift::pool {

// ½ Σ m·v²
double kineticEnergy(const Sheet& sheet, const Rule& rule);
// ½ h·Kh
double potentialEnergy(const Sheet& sheet, const Rule& rule);
// What the step keeps: ½(1 − f/2) Σ m·v² + ½ h·K(h − v).
double energy(const Sheet& sheet, const Rule& rule);
// What the step just taken lost: (f/4) Σ m·(v + v′)².
double frictionLoss(const Sheet& sheet, const Rule& rule);

}  // namespace spindrift::pool
