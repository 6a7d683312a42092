#pragma once

#include "core/pool/sheet.h"

namespace spindrift::pool {

// For a pool whose points all weigh 1.
void accelerate(Sheet& sheet, const Rule& rule);
void accelerateWithWeight(Sheet& sheet, const Rule& rule);
void move(Sheet& sheet);

inline constexpr double stabilityLimit = 4;
// 8c/m + 2f, for the lightest point.
double stabilityNumber(const Sheet& sheet, const Rule& rule);

}  // namespace spindrift::pool
