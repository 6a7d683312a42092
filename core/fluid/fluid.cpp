#include "core/fluid/fluid.h"

namespace spindrift {
namespace {

template <class PerCell>
double meanOver(const Velocity& v, PerCell f) {
  double sum = 0;
  for (int j = 1; j <= v.rows(); ++j)
    for (int i = 1; i <= v.columns(); ++i) sum += f(i, j);
  return sum / v.x.count();
}

}  // namespace

void resize(Fluid& fluid, int columns, int rows) {
  Velocity next(columns, rows);
  if (fluid.columns() > 0) {
    const Box old = fluid.velocity.x.inside();
    for (int j = 1; j <= rows; ++j)
      for (int i = 1; i <= columns; ++i) {
        const Vec2 share = (Vec2(i, j) - 0.5F) / Vec2(columns, rows);
        next.set(i, j, fluid.velocity.sample(old.at(share)));
      }
  }
  fluid.velocity = std::move(next);
  fluid.previous = Velocity(columns, rows);
  fluid.divergence = fluid.pressure = Grid(columns, rows);
}

glm::ivec2 nearestCell(const Grid& grid, Vec2 point) {
  const Vec2 last(grid.columns(), grid.rows());
  return {glm::round(glm::clamp(point, Vec2(1), last))};
}

float curlAt(const Velocity& v, int i, int j) {
  return (v.y(i + 1, j) - v.y(i - 1, j) - v.x(i, j + 1) +
          v.x(i, j - 1)) /
         2;
}

double meanEnergy(const Velocity& v) {
  return meanOver(v, [&](int i, int j) {
    const glm::dvec2 here(v.at(i, j));
    return glm::dot(here, here) / 2;
  });
}

double rmsDivergence(const Velocity& v) {
  return std::sqrt(meanOver(v, [&](int i, int j) {
    const double divergence = divergenceAt(v, i, j);
    return divergence * divergence;
  }));
}

}  // namespace spindrift
