#pragma once

#include <vector>

#include "core/math/grid.h"

namespace spindrift {

// A field as it is loaded and dumped, row after row.
struct Table {
  int rows = 0;
  int columns = 0;
  std::vector<double> values;
  bool operator==(const Table&) const = default;
};

// Bottom row first, without the walls.
Table tableOf(const Grid& grid);
void load(Grid& grid, const Table& table);

// One point a row.
template <class Point>
Table tableOf(const std::vector<Point>& points) {
  Table table{sizeOf(points), 2, {}};
  for (const Point point : points) table.values.insert(table.values.end(), {point.x, point.y});
  return table;
}
template <class Point>
void load(std::vector<Point>& points, const Table& table) {
  for (int i = 0; i < sizeOf(points); ++i) points[i] = Point(table.values[2 * i], table.values[2 * i + 1]);
}

}  // namespace spindrift
