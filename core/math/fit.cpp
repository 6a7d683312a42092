#include "core/math/fit.h"

#include <algorithm>
#include <vector>

namespace spindrift {

double Fit::at(double x) const {
  return law == Law::Line ? slope * x + factor
                          : factor * std::pow(x, slope);
}

std::optional<Fit> fitTo(std::span<const glm::dvec2> points, Law law) {
  std::vector<glm::dvec2> usable;
  glm::dvec2 mean(0);
  for (glm::dvec2 p : points) {
    if (law == Law::Power) p = {std::log(p.x), std::log(p.y)};
    if (std::isfinite(p.x) && std::isfinite(p.y))
      mean += usable.emplace_back(p);
  }
  const auto differs = [&](glm::dvec2 p) { return p.x != usable[0].x; };
  if (std::ranges::none_of(usable, differs)) return std::nullopt;
  const int n = sizeOf(usable);
  mean /= n;
  glm::dvec2 squares(0);
  double product = 0;
  for (const glm::dvec2 p : usable) {
    squares += (p - mean) * (p - mean);
    product += (p.x - mean.x) * (p.y - mean.y);
  }
  const double slope = product / squares.x;
  const double offset = mean.y - slope * mean.x;
  const double residual = std::max(squares.y - slope * product, 0.0);
  return Fit{
      law,
      slope,
      law == Law::Line ? offset : std::exp(offset),
      n > 2 ? std::sqrt(residual / (n - 2) / squares.x) : std::nan(""),
      squares.y > 0 ? 1 - residual / squares.y : 1,
      n};
}

}  // namespace spindrift
