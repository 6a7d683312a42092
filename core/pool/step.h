#pragma once

#include "core/math/trace.h"
#include "core/pool/sheet.h"

namespace spindrift::pool {

// For a pool whose points all weigh 1.
void accelerate(Sheet& sheet, const Rule& rule, auto trace);
void accelerateWithWeight(Sheet& sheet, const Rule& rule, auto trace);
void move(Sheet& sheet, auto trace);

inline constexpr double stabilityLimit = 4;
// 8c/m + 2f, for the lightest point.
double stabilityNumber(const Sheet& sheet, const Rule& rule);

}  // namespace spindrift::pool
