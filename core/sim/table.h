#pragma once

#include <vector>

namespace spindrift {

// A field as it is loaded and dumped, row after row.
struct Table {
  int rows = 0;
  int columns = 0;
  std::vector<double> values;
  bool operator==(const Table&) const = default;
};

}  // namespace spindrift
