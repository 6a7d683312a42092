#pragma once

#include <functional>
#include <vector>

#include "core/math/grid.h"
#include "core/math/vectorised.h"

namespace spindrift::tuned {

// The floats in the widest vector, and in a line of the cache.
inline constexpr int lanes = 16;

// Cell (0, j), the wall at the start of a row.
inline float* rowOf(Grid& grid, int j) {
  return &grid(0, j);
}
inline const float* rowOf(const Grid& grid, int j) {
  return &grid.cells()[grid.index(0, j)];
}

// Runs work(first, end) on parts of 0…count, at once if the grid is
// large enough to repay it. No part's result may depend on the others.
void share(const Grid& grid, int count,
           const std::function<void(int, int)>& work);

// Room for this thread's kernel to work in, starting on a cache line.
float* scratch(int floats);

}  // namespace spindrift::tuned
