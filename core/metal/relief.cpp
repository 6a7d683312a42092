#include "core/metal/relief.h"

#include <algorithm>

#include "core/math/grid.h"

namespace spindrift::metal {
namespace {

// In cells.
constexpr float ballReach = 6.5F;

void addBall(Grid& field, Vec2 centre) {
  const glm::ivec2 last(field.columns(), field.rows());
  const glm::ivec2 low(
      glm::clamp(centre - ballReach + 1.0F, Vec2(1), Vec2(last)));
  const glm::ivec2 high(
      glm::clamp(centre + ballReach, Vec2(1), Vec2(last)));
  for (int j = low.y; j <= high.y; ++j)
    for (int i = low.x; i <= high.x; ++i) {
      const Vec2 away = (Vec2(i, j) - centre) / ballReach;
      const float q = std::max(1 - glm::dot(away, away), 0.0F);
      field(i, j) += 2.6F * q * q * q;
    }
}

// A running mean up each column, written out with the axes swapped.
Grid smearedAndTurned(const Grid& from, int radius) {
  Grid to(from.rows(), from.columns());
  const float share = 1 / float(2 * radius + 1);
  std::vector<float> sum(from.width());
  for (int j = 1 - radius; j <= from.rows(); ++j) {
    const int entering = std::min(j + radius, from.rows() + 1);
    const int leaving = std::max(j - radius - 1, 0);
    for (int i = 1; i <= from.columns(); ++i)
      sum[i] += from(i, entering) - from(i, leaving);
    if (j < 1) continue;
    for (int i = 1; i <= from.columns(); ++i) to(j, i) = share * sum[i];
  }
  return to;
}

// Twice each way, which is close enough to a Gaussian.
Grid blurred(Grid grid, int radius) {
  for (int pass = 0; pass < 4; ++pass)
    grid = smearedAndTurned(grid, radius);
  return grid;
}

void forEachCell(const Grid& grid, auto visit) {
  for (int j = 1; j <= grid.rows(); ++j)
    for (int i = 1; i <= grid.columns(); ++i) visit(i, j);
}

}  // namespace

//> relief
// Capping the field hides the particles, and blurring it rounds the
// edge. A far wider blur makes a large drop bulge in the middle.
Relief reliefOf(std::span<const Vec2> position, const Box& region) {
  const glm::ivec2 size(glm::round(region.size() / reliefCell) + 1.0F);
  Grid field(size.x, size.y);
  for (const Vec2 p : position)
    addBall(field, (p - region.low) / reliefCell + 1.0F);
  forEachCell(field, [&](int i, int j) {
    field(i, j) = std::min(field(i, j), 2.6F);
  });
  field = blurred(field, 1);
  const Grid dome = blurred(field, 9);
  const Grid shoulder = blurred(field, 3);
  forEachCell(field, [&](int i, int j) {
    const float bulge = shoulder(i, j) * (0.4F + dome(i, j));
    field(i, j) = (field(i, j) - 1) * (0.03F + 0.08F * bulge);
  });
  Relief relief{region, size.x, size.y, {}};
  relief.cells.reserve(field.count());
  forEachCell(field, [&](int i, int j) {
    const Vec2 slope(field(i + 1, j) - field(i - 1, j),
                     field(i, j + 1) - field(i, j - 1));
    relief.cells.emplace_back(field(i, j), slope / 2.0F,
                              shoulder(i, j) / 2.6F);
  });
  return relief;
}
//<

}  // namespace spindrift::metal
