#include "core/swarm/swarm.h"

#include <algorithm>

#include "core/particles/crowd.h"
#include "core/sim/limit.h"

namespace spindrift::swarm {
namespace {

using particles::bowlRadius;
using particles::squared;

constexpr double swellPeriod = 230;

float scaleFor(int count) {
  return std::sqrt(100 / float(count));
}

// Each takes the place of the old particle as far along the list, so
// the water keeps its shape and its colours.
void resize(Swarm& swarm) {
  const Particles old = swarm.water();
  Particles& water = swarm.waters.shown = {};
  const float room = 0.3F * swarm.rule.reach * scaleFor(old.size());
  const float slowing = swarm.scale() / scaleFor(old.size());
  water.position.resize(swarm.count);
  water.velocity.resize(swarm.count);
  for (int i = 0; i < swarm.count; ++i) {
    const auto parent = int(std::int64_t{i} * old.size() / swarm.count);
    const Vec2 place =
        old.position[parent] + room * particles::Dice{}.inDisc(i);
    water.position[i] =
        std::min(glm::length(place), bowlRadius) * unit(place);
    water.velocity[i] = slowing * old.velocity[parent];
  }
  water.previous = water.position;
}

}  // namespace

float Swarm::scale() const {
  return scaleFor(count);
}

// As in the harbour: speeds shrink by s, and accelerations by s twice.
Step Swarm::step(int k) const {
  const float s = scale();
  Rule fit = rule;
  fit.reach *= s;
  fit.stiffness *= s;
  fit.nearStiffness *= s;
  fit.gravity *= s * s;
  fit.push *= s * s;
  const double now = clock + double(s) * k;
  fit.lean = swell * float(math::sin(2 * pi * now / swellPeriod));
  return {fit, pointer, counted, sort};
}

double kineticEnergy(const Swarm& swarm) {
  return kineticEnergy(swarm.water()) / swarm.count /
         (swarm.scale() * swarm.scale());
}

double potentialEnergy(const Swarm& swarm) {
  double sum = 0;
  for (const Vec2 p : swarm.water().position) sum += p.y + bowlRadius;
  return swarm.rule.gravity * sum / swarm.count;
}

double largestDifference(const Swarm& swarm) {
  const auto& twin = swarm.waters.twin.position;
  float largest = 0;
  for (int i = 0; i < sizeOf(twin); ++i)
    largest = std::max(
        largest, glm::distance(twin[i], swarm.water().position[i]));
  return largest;
}

// A sunflower's seeds lie evenly, and are numbered from the centre out.
void beginRun(Swarm& swarm, std::uint64_t seed) {
  constexpr double goldenTurn = 0.3819660112501051;
  const Vec2 centre(-0.07F, 0.08F);
  Particles& water = swarm.waters.shown;
  water.position.resize(swarm.count);
  for (int i = 0; i < swarm.count; ++i) {
    const double turns = chance(seed, 0, 0) + goldenTurn * i;
    const float share = (float(i) + 0.5F) / float(swarm.count);
    water.position[i] =
        centre + 0.27F * std::sqrt(share) *
                     direction(2 * pi * float(std::fmod(turns, 1)));
  }
  water.velocity.assign(swarm.count,
                        swarm.scale() * Vec2(0.002F, -0.008F));
  water.previous = water.position;
}

void absorbEvent(Swarm& swarm, const std::function<void()>& event) {
  event();
  if (swarm.count != swarm.water().size()) resize(swarm);
  swarm.waters.dropStaleTwin();
}

void finishFrame(Swarm& swarm) {
  swarm.clock += double(swarm.scale()) * swarm.steps;
}

void digestState(const Swarm& swarm, Digest& digest) {
  digest.add(swarm.clock, swarm.pointer);
  for (const auto* water : {&swarm.waters.shown, &swarm.waters.twin})
    digest.add(water->position, water->velocity);
}

bool hasBlownUp(const Swarm& swarm) {
  return !isTame(swarm.waters.shown) || !isTame(swarm.waters.twin);
}

std::size_t heapBytes(const Swarm& swarm) {
  return 3 * sizeof(Vec2) *
         (swarm.water().size() + swarm.waters.twin.size());
}

}  // namespace spindrift::swarm
