#pragma once

#include <algorithm>
#include <numeric>

#include "core/particles/water.h"
#include "core/sim/model_simulation.h"
#include "tests/support/trial.h"

namespace spindrift::particles {

// Valid until the trial moves to another frame.
inline const Water& waterAt(Trial& trial, Frame frame) {
  return modelOf<Water>(trial.state(frame));
}

inline double meanOf(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0) / double(values.size());
}

inline double largestJump(const std::vector<double>& values) {
  double largest = 0;
  for (int i = 1; i < sizeOf(values); ++i) largest = std::max(largest, std::abs(values[i] - values[i - 1]));
  return largest;
}

// The farthest that any particle gets in the second after `frame`.
inline double driftAfter(Trial& trial, Frame frame) {
  const std::vector<Vec2> before = waterAt(trial, frame).particles.position;
  const std::vector<Vec2>& after = waterAt(trial, frame + framesPerSecond).particles.position;
  float farthest = 0;
  for (int i = 0; i < sizeOf(before); ++i) farthest = std::max(farthest, glm::distance(before[i], after[i]));
  return farthest;
}

}  // namespace spindrift::particles
