#pragma once

#include <optional>
#include <span>

#include "core/math/vec.h"

namespace spindrift {

enum class Law { Line, Power };

// y = slope·x + factor for a line, and y = factor·x^slope for a power.
struct Fit {
  Law law = Law::Line;
  double slope = 0;
  double factor = 0;
  // The slope's standard error; NaN from only two points.
  double error = 0;
  // R², for a power that of the logarithms.
  double explained = 0;
  int used = 0;

  double at(double x) const;
};

// Least squares, for a power on the logarithms. It leaves out points
// that are not finite, or for a power not positive. Null without two
// different x.
std::optional<Fit> fitTo(std::span<const glm::dvec2> points, Law law);

}  // namespace spindrift
