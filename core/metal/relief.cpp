#include "core/metal/relief.h"

#include <algorithm>

#include "core/math/grid.h"

namespace spindrift::metal {
namespace {

// In cells.
constexpr float ballReach = 6.5F;
// The field at a particle's centre. At the liquid's edge it is 1.
constexpr float ballPeak = 2.6F;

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
      field(i, j) += ballPeak * q * q * q;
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

Grid summedBalls(std::span<const Vec2> position, const Box& region) {
  const glm::ivec2 size(glm::round(region.size() / reliefCell) + 1.0F);
  Grid field(size.x, size.y);
  for (const Vec2 p : position)
    addBall(field, (p - region.low) / reliefCell + 1.0F);
  return field;
}

Grid capped(Grid grid, float most) {
  forEachCell(grid, [&](int i, int j) {
    grid(i, j) = std::min(grid(i, j), most);
  });
  return grid;
}

Relief packed(const Grid& depth, const Grid& wet, const Box& region) {
  Relief relief{region, depth.columns(), depth.rows(), {}};
  relief.cells.reserve(depth.count());
  forEachCell(depth, [&](int i, int j) {
    const Vec2 rise(depth(i + 1, j) - depth(i - 1, j),
                    depth(i, j + 1) - depth(i, j - 1));
    relief.cells.emplace_back(depth(i, j), rise / 2.0F,
                              wet(i, j) / ballPeak);
  });
  return relief;
}

}  // namespace

//> relief
// Capping the field hides the particles, and blurring it rounds the
// edge. Wider blurs say how much liquid lies around, and the more
// there is, the taller a drop stands.
Relief reliefOf(std::span<const Vec2> position, const Box& region) {
  constexpr float edge = 1;      // the field at the outline
  constexpr float bead = 0.03F;  // the height of a lone particle
  constexpr float swelling = 0.08F;
  constexpr float smallDrop = 0.4F;  // swells even with none far off

  Grid field = summedBalls(position, region);
  field = blurred(capped(std::move(field), ballPeak), 1);
  const Grid close = blurred(field, 3);
  const Grid wide = blurred(field, 9);
  forEachCell(field, [&](int i, int j) {
    const float around = close(i, j) * (smallDrop + wide(i, j));
    const float inside = field(i, j) - edge;
    field(i, j) = inside * (bead + swelling * around);
  });
  return packed(field, close, region);  // with its slopes
}
//<

}  // namespace spindrift::metal
