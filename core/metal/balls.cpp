#include "core/metal/balls.h"

#include <algorithm>

namespace spindrift::metal {

int nearestBall(const Balls& balls, Xy place) {
  const auto nearest = std::ranges::min_element(
      balls.position, {},
      [&](Xy ball) { return glm::distance(ball, place); });
  return static_cast<int>(nearest - balls.position.begin());
}

}  // namespace spindrift::metal
