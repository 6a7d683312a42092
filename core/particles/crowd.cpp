#include "core/particles/crowd.h"

#include <algorithm>

#include "core/sim/limit.h"

namespace spindrift::particles {

int nearestTo(Vec2 place, const Particles& particles) {
  const auto& position = particles.position;
  const auto away = [&](Vec2 p) { return squared(p - place); };
  return int(std::ranges::min_element(position, {}, away) -
             position.begin());
}

double kineticEnergy(const Particles& particles) {
  double sum = 0;
  for (const Vec2 v : particles.velocity) sum += squared(v) / 2;
  return sum;
}

bool isTame(const Particles& particles) {
  const auto tame = [](Vec2 v) {
    return glm::length(v) <= blowUpLimit;
  };
  return std::ranges::all_of(particles.position, tame) &&
         std::ranges::all_of(particles.velocity, tame);
}

std::size_t bytesOf(const Particles& particles,
                    const Neighbours& neighbours) {
  return 3 * sizeof(Vec2) * particles.position.size() +
         sizeof(int) *
             (neighbours.found.size() + neighbours.start.size());
}

}  // namespace spindrift::particles
