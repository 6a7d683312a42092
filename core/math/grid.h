#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "core/math/trace.h"
#include "core/math/vec.h"

namespace spindrift {

// Cells 1…columns by 1…rows, inside a ring of wall cells. The centre
// of cell (i, j) is the point (i, j).
class Grid {
 public:
  Grid() = default;
  Grid(int columns, int rows)
      : columns_(columns),
        rows_(rows),
        cells_(static_cast<std::size_t>(columns + 2) * (rows + 2)) {}

  int columns() const { return columns_; }
  int rows() const { return rows_; }
  int count() const { return columns_ * rows_; }
  std::span<const float> cells() const { return cells_; }
  void clear() { std::ranges::fill(cells_, 0.0F); }

  //> index
  // One flat array, row after row, with a wall cell at each end.
  int width() const { return columns_ + 2; }
  int index(int i, int j) const { return i + width() * j; }
  float& operator()(int i, int j) { return cells_[index(i, j)]; }
  //<
  float operator()(int i, int j) const { return cells_[index(i, j)]; }

  // The inner face of the walls.
  Box inside() const {
    return {Vec2(0.5F), Vec2(columns_, rows_) + 0.5F};
  }

 private:
  int columns_ = 0;
  int rows_ = 0;
  std::vector<float> cells_;
};

//> bilinear
// The four cells around a point, and the share that each gets.
struct Corners {
  int i, j;  // the lower left cell
  float lowLeft, lowRight, topLeft, topRight;
};

inline Corners cornersAround(Vec2 point, const Grid& grid, auto trace) {
  const Box inside = grid.inside();
  const Vec2 p = glm::min(inside.high, glm::max(inside.low, point));
  const int i = static_cast<int>(p.x);
  const int j = static_cast<int>(p.y);
  const float s = p.x - static_cast<float>(i);
  const float t = p.y - static_cast<float>(j);
  const float lowLeft = (1 - s) * (1 - t);
  const float lowRight = s * (1 - t);
  const float topLeft = (1 - s) * t;
  const float topRight = s * t;
  TRACE(trace, p, i, j, s, t, lowLeft, lowRight, topLeft, topRight);
  return {i, j, lowLeft, lowRight, topLeft, topRight};
}

inline float blend(const Grid& grid, const Corners& c) {
  return c.lowLeft * grid(c.i, c.j) + c.lowRight * grid(c.i + 1, c.j) +
         c.topLeft * grid(c.i, c.j + 1) +
         c.topRight * grid(c.i + 1, c.j + 1);
}
//<

inline Corners cornersAround(Vec2 point, const Grid& grid) {
  return cornersAround(point, grid, untraced);
}

}  // namespace spindrift
