#pragma once

#include <vector>

#include "core/sim/numbers.h"

namespace spindrift {

// A field as it is loaded and dumped, row after row.
struct Table {
  int rows = 0;
  int columns = 0;
  std::vector<double> values;
  bool operator==(const Table&) const = default;
};

// Bottom row first, without the walls. A vector is a row of two.
Table tableOf(const Numbers& numbers);
// The table must have the shape that tableOf() gives.
void load(const Numbers& numbers, const Table& table);

}  // namespace spindrift
