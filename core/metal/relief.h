#pragma once

#include <span>
#include <vector>

#include "core/math/vec.h"

namespace spindrift::metal {

// A smooth height made up from particles, for drawing only.
struct Relief {
  // From the centre of the first cell to the centre of the last.
  Box place;
  int columns = 0;
  int rows = 0;
  // The height squared, which is negative outside the liquid; its
  // slope in x and in y; and the share of the surroundings that is wet.
  std::vector<glm::vec4> cells;
};

inline constexpr float reliefCell = 0.005F;

Relief reliefOf(std::span<const Vec2> position, const Box& region);

}  // namespace spindrift::metal
