#pragma once

#include <algorithm>
#include <vector>

#include "core/math/trace.h"
#include "core/math/vec.h"

namespace spindrift::pool {

enum class Rim { Fixed, Free };

struct Rule {
  double coupling = 0;
  double friction = 0;
  double weight = 1;
  Rim rim = Rim::Fixed;
};

// Column and row.
using Point = glm::ivec2;

// The points of the pool, row after row. Point (i, j) is at the place
// (i, j), whatever spacing it is drawn with.
struct Sheet {
  int columns = 0;
  int rows = 0;
  std::vector<double> height;
  std::vector<double> speed;
  std::vector<double> acceleration;
  std::vector<double> weights;

  Sheet() = default;
  explicit Sheet(Point size)
      : columns(size.x),
        rows(size.y),
        height(count()),
        speed(count()),
        acceleration(count()),
        weights(count(), 1) {}

  int count() const { return columns * rows; }
  Point size() const { return {columns, rows}; }
  int index(int i, int j) const { return i + columns * j; }
  int index(Point point) const { return index(point.x, point.y); }
  Point pointOf(int p) const { return {p % columns, p / columns}; }
  // The place that lies this share of the way across.
  Vec2 across(Vec2 share) const { return share * Vec2(size() - 1); }
  Point nearest(Vec2 place) const {
    return glm::round(glm::clamp(place, Vec2(0), across(Vec2(1))));
  }
};

//> rim
// The height at column i and row j, which may lie outside the pool.
inline double heightAt(const Sheet& sheet, int i, int j, Rim rim) {
  const bool inside =
      i >= 0 && i < sheet.columns && j >= 0 && j < sheet.rows;
  if (inside) return sheet.height[sheet.index(i, j)];

  // Fixed: the surface is pinned at 0, one place outside.
  if (rim == Rim::Fixed) return 0;

  // Free: an edge point sees its own reflection, which never pulls.
  const int column = std::clamp(i, 0, sheet.columns - 1);
  const int row = std::clamp(j, 0, sheet.rows - 1);
  return sheet.height[sheet.index(column, row)];
}
//<

//> laplacian
// The four neighbours' sum less 4h: positive in a hollow.
inline double laplacian(const Sheet& sheet, int i, int j, Rim rim,
                        auto trace) {
  const double h = heightAt(sheet, i, j, rim);
  const double w = heightAt(sheet, i - 1, j, rim);
  const double e = heightAt(sheet, i + 1, j, rim);
  const double s = heightAt(sheet, i, j - 1, rim);
  const double n = heightAt(sheet, i, j + 1, rim);
  TRACE(trace, h, w, e, s, n);
  return w + e + s + n - 4 * h;
}
//<

inline double laplacian(const Sheet& sheet, int i, int j, Rim rim) {
  return laplacian(sheet, i, j, rim, untraced);
}

// A Gaussian: `size` at `centre`, fading over `spread` points.
struct Bell {
  Point centre{};
  double size = 0;
  double spread = 0;
};

void addBell(Sheet& sheet, std::vector<double> Sheet::* values,
             const Bell& bell);

// The mean height, each point counted by its weight.
double meanLevel(const Sheet& sheet);

// The same shape on another number of points.
Sheet resampled(const Sheet& sheet, Point size);

}  // namespace spindrift::pool
