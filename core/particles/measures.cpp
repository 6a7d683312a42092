#include "core/particles/measures.h"

#include <algorithm>

namespace spindrift::particles {

double potentialEnergy(const Water& water) {
  double sum = 0;
  for (const Vec2 p : water.particles.position) sum += p.y + bowlRadius;
  return water.fittedRule().gravity * sum;
}

double farthestFromCentre(const Water& water) {
  return glm::length(
      std::ranges::max(water.particles.position, {}, squared));
}

Crowding pickedCrowding(const Water& water) {
  const Rule rule = water.fittedRule();
  const auto& position = water.particles.position;
  const int i = water.picked();
  return crowdingOf(i, neighboursOf(position, rule.reach, i), position,
                    rule);
}

double meanNeighbours(const Water& water) {
  return double(water.neighbours.found.size()) / water.particles.size();
}

double meanGap(const Water& water) {
  const auto& position = water.particles.position;
  const float reach = water.fittedRule().reach;
  double sum = 0;
  for (int i = 0; i < sizeOf(position); ++i) {
    float least = reach * reach;
    for (const int j : water.neighbours.of(i))
      least = std::min(least, squared(position[j] - position[i]));
    sum += std::sqrt(least);
  }
  return sum / sizeOf(position);
}

}  // namespace spindrift::particles
