#include "core/metal/cohesion.h"

#include <algorithm>

namespace spindrift::metal {

using particles::closeness;
using particles::Crowding;
using particles::Rule;
using particles::squared;

//> attract
// Deep inside a drop the pulls cancel. At its edge they cannot.
void attract(Particles& particles, const Bond& bond, auto trace) {
  const std::vector<Vec2>& place = particles.position;
  for (int i = 0; i < particles.size(); ++i) {
    Vec2 total(0);
    for (int j = 0; j < particles.size(); ++j) {
      const Vec2 offset = place[j] - place[i];
      const float d2 = squared(offset);
      if (d2 >= bond.range * bond.range || d2 == 0) continue;
      const float distance = std::sqrt(d2);
      const float pull = bond.cohesion * (1 - distance / bond.range);
      total += pull / distance * offset;
      TRACE(trace.of(i), j, offset, distance, pull, total);
    }
    particles.velocity[i] += total;
    TRACE(trace.of(i), particles.velocity[i]);
  }
}
//<
TRACEABLE(void, attract, Particles&, const Bond&);

//> repel
// The water's pressure, but it only ever pushes, so all that holds a
// drop together is cohesion. It acts as a force, since moving
// particles one after another would set a free drop spinning.
void repel(Particles& particles, const Neighbours& neighbours,
           const Rule& rule, auto trace) {
  const std::vector<Vec2>& place = particles.position;
  std::vector<Vec2>& v = particles.velocity;
  for (int i = 0; i < particles.size(); ++i) {
    const Crowding own = crowdingOf(i, neighbours.of(i), place, rule);
    TRACE(trace.of(i), own.density, own.pressure);
    if (own.pressure <= 0) continue;
    for (const int j : neighbours.of(i)) {
      const Vec2 offset = place[j] - place[i];
      const float push = own.pressure * closeness(offset, rule.reach);
      v[j] += push * unit(offset);
      v[i] -= push * unit(offset);
      TRACE(trace.of(i), j, offset, push, v[i]);
    }
  }
}
//<
TRACEABLE(void, repel, Particles&, const Neighbours&, const Rule&);

double pressureEnergy(std::span<const Vec2> position,
                      const Neighbours& neighbours, const Rule& rule) {
  double sum = 0;
  for (int i = 0; i < sizeOf(position); ++i) {
    const Crowding own =
        crowdingOf(i, neighbours.of(i), position, rule);
    const float excess = std::max(own.density - rule.rest, 0.0F);
    sum += excess * excess;
  }
  return 0.25 * rule.stiffness * rule.reach * sum;
}

double bondEnergy(std::span<const Vec2> position, const Bond& bond) {
  double sum = 0;
  for (int i = 0; i < sizeOf(position); ++i)
    for (int j = 0; j < i; ++j) {
      const float d2 = squared(position[j] - position[i]);
      if (d2 >= bond.range * bond.range) continue;
      const float q = 1 - std::sqrt(d2) / bond.range;
      sum -= q * q;
    }
  return 0.5 * bond.cohesion * bond.range * sum;
}

int countDrops(const Neighbours& neighbours) {
  const int count = sizeOf(neighbours.start) - 1;
  std::vector<bool> seen(count);
  std::vector<int> waiting;
  int drops = 0;
  for (int first = 0; first < count; ++first) {
    if (seen[first]) continue;
    ++drops;
    waiting.push_back(first);
    while (!waiting.empty()) {
      const int i = waiting.back();
      waiting.pop_back();
      for (const int j : neighbours.of(i)) {
        if (!seen[j]) waiting.push_back(j);
        seen[j] = true;
      }
    }
  }
  return drops;
}

double Spread::stretch() const {
  return xx + yy > 0 ? (xx - yy) / (xx + yy) : 0;
}

double Spread::roundness() const {
  const double uneven = glm::length(glm::dvec2(xx - yy, 2 * xy));
  const double narrowest = std::max(xx + yy - uneven, 0.0);
  return xx + yy > 0 ? std::sqrt(narrowest / (xx + yy + uneven)) : 1;
}

Spread spreadOf(std::span<const Vec2> position) {
  const double count = sizeOf(position);
  glm::dvec2 centre(0);
  for (const Vec2 p : position) centre += glm::dvec2(p) / count;
  Spread spread;
  for (const Vec2 p : position) {
    const glm::dvec2 away = glm::dvec2(p) - centre;
    spread.xx += away.x * away.x / count;
    spread.yy += away.y * away.y / count;
    spread.xy += away.x * away.y / count;
  }
  return spread;
}

}  // namespace spindrift::metal
