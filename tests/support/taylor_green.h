#pragma once

#include <numbers>

#include "tests/support/trial.h"

namespace spindrift {

// The relative L2 error of a Taylor–Green vortex at ν = 0.01 and t = 1, with dt = 0.5/size.
// In `items`, %1 stands for the size.
inline double taylorGreenErrorOf(const char* lesson, int size, const QString& items) {
  constexpr double viscosity = 0.01;
  Table u{size, size, {}};
  Table v = u;
  for (int j = 0; j < size; ++j)
    for (int i = 0; i < size; ++i) {
      const double x = std::numbers::pi * (i + 0.5) / size;
      const double y = std::numbers::pi * (j + 0.5) / size;
      u.values.push_back(size * std::sin(x) * std::cos(y));
      v.values.push_back(-size * std::cos(x) * std::sin(y));
    }
  const QString setup = QString("force=0&damping=1&diffusion=%1&dt=1/%2&").arg(viscosity).arg(2 * size);
  Trial trial(lesson, setup + items.arg(size), nullptr, {{"vx", u}, {"vy", v}});
  const double decay = std::exp(-2 * std::numbers::pi * std::numbers::pi * viscosity);
  double error = 0;
  double norm = 0;
  for (const auto& [id, start] : {std::pair("vx", u), std::pair("vy", v)}) {
    const Table end = trial.field(2 * size, id);
    for (int k = 0; k < size * size; ++k) {
      error += std::pow(end.values[k] - decay * start.values[k], 2);
      norm += std::pow(decay * start.values[k], 2);
    }
  }
  return std::sqrt(error / norm);
}

}  // namespace spindrift
