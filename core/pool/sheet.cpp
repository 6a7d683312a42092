#include "core/pool/sheet.h"

namespace spindrift::pool {
namespace {

double between(const Sheet& sheet, const std::vector<double>& values,
               Vec2 place) {
  const Point low = glm::min(Point(place), sheet.size() - 2);
  const glm::dvec2 share = place - Vec2(low);
  const auto along = [&](int j) {
    const int p = sheet.index(low.x, j);
    return glm::mix(values[p], values[p + 1], share.x);
  };
  return glm::mix(along(low.y), along(low.y + 1), share.y);
}

}  // namespace

//> bell
// Beyond six widths a Gaussian is too small to matter.
void addBell(Sheet& sheet, std::vector<double> Sheet::* values,
             const Bell& bell) {
  const int reach = static_cast<int>(6 * bell.spread);
  const Point low = glm::max(bell.centre - reach, 0);
  const Point high = glm::min(bell.centre + reach, sheet.size() - 1);
  for (int j = low.y; j <= high.y; ++j)
    for (int i = low.x; i <= high.x; ++i) {
      const double d =
          glm::length(glm::dvec2(Point(i, j) - bell.centre));
      const double x = d > 0 ? d / bell.spread : 0;
      const double share = math::exp(-x * x / 2);
      (sheet.*values)[sheet.index(i, j)] += bell.size * share;
    }
}
//<

double meanLevel(const Sheet& sheet) {
  double sum = 0;
  double total = 0;
  for (int p = 0; p < sheet.count(); ++p) {
    sum += sheet.weights[p] * sheet.height[p];
    total += sheet.weights[p];
  }
  return total > 0 ? sum / total : 0;
}

Sheet resampled(const Sheet& sheet, Point size) {
  Sheet result(size);
  for (int p = 0; p < result.count(); ++p) {
    const Vec2 place =
        sheet.across(Vec2(result.pointOf(p)) / Vec2(size - 1));
    result.height[p] = between(sheet, sheet.height, place);
    result.speed[p] = between(sheet, sheet.speed, place);
    result.weights[p] =
        sheet.weights[sheet.index(sheet.nearest(place))];
  }
  return result;
}

}  // namespace spindrift::pool
