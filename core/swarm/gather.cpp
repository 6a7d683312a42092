#include "core/swarm/gather.h"

namespace spindrift::swarm {
namespace {

using particles::closeness;

// Two on one spot part sideways, the lower number to the left.
Vec2 wayTo(Vec2 offset, int i, int j) {
  const float distance = glm::length(offset);
  return distance > 0 ? offset / distance : Vec2(i < j ? 1 : -1, 0);
}

//> gather
// Particle i moves nobody else. It works out both halves of each
// push for itself, and its neighbour will do the same in reverse.
Vec2 gather(int i, std::span<const int> neighbours,
            const Particles& all, std::span<const Crowding> crowding,
            const Step& step, auto trace) {
  const Crowding& own = crowding[i];
  Vec2 shift(0);
  for (const int j : neighbours) {
    const Crowding& other =
        step.counted == Counted::Both ? crowding[j] : own;
    const Vec2 offset = all.position[j] - all.position[i];
    const Vec2 way = wayTo(offset, i, j);
    const float q = closeness(offset, step.rule.reach);
    const float pressure = own.pressure + other.pressure;
    const float nearPressure = own.nearPressure + other.nearPressure;
    const Vec2 relative = all.velocity[i] - all.velocity[j];
    const float closing = std::max(glm::dot(relative, way), 0.0F);
    const float drag = step.rule.viscosity * closing;
    const float push = (pressure + nearPressure * q + drag) * q / 2;
    shift -= push * way;
    TRACE(trace, j, offset, q, pressure, nearPressure);
    TRACE(trace, drag, push, shift);
  }
  return shift;
}
//<

}  // namespace

//> relax
// Three loops, and none reads what it writes: any order would do.
void relaxByGathering(Particles& particles, const Step& step,
                      auto trace) {
  const int count = particles.size();
  const Neighbours neighbours =
      searchRuns(particles.position, step.rule.reach);
  std::vector<Crowding> crowding(count);
  for (int i = 0; i < count; ++i)
    crowding[i] = crowdingOf(i, neighbours.of(i), particles.position,
                             step.rule, trace.of(i));
  std::vector<Vec2> shift(count);
  for (int i = 0; i < count; ++i)
    shift[i] = gather(i, neighbours.of(i), particles, crowding, step,
                      trace.of(i));
  for (int i = 0; i < count; ++i) {
    particles.position[i] += shift[i];
    particles.velocity[i] += shift[i];
    TRACE(trace.of(i), particles.position[i], particles.velocity[i]);
  }
}
//<
TRACEABLE(void, relaxByGathering, Particles&, const Step&);

void stepRound(Particles& particles, const Step& step, int round,
               auto trace) {
  if (round == 0) {
    accelerate(particles, step.rule, step.pointer, {}, trace);
    particles::move(particles, trace);
  } else if (round == 1) {
    relaxByGathering(particles, step, trace);
  } else {
    keepInBowl(particles, step.rule, trace);
  }
}
TRACEABLE(void, stepRound, Particles&, const Step&, int);

}  // namespace spindrift::swarm
