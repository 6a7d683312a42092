#include <algorithm>

#include "core/swarm/swarm.h"
#include "tests/core/checks.h"

using namespace spindrift;
using namespace spindrift::swarm;

namespace {

const Step usual{.rule = {.stiffness = 0.001F, .nearStiffness = 0.004F, .rest = 1, .viscosity = 0.2F}};

Particles crowd(int count) {
  Particles particles;
  for (int i = 0; i < count; ++i) {
    particles.position.push_back(0.3F * particles::Dice{1}.inDisc(i));
    particles.velocity.push_back(0.01F * particles::Dice{2}.inDisc(i));
  }
  particles.previous = particles.position;
  return particles;
}

double momentumGained(const Step& step) {
  const Particles before = crowd(200);
  Particles after = before;
  relaxByGathering(after, step, untraced);
  glm::dvec2 sum(0);
  for (int i = 0; i < after.size(); ++i) sum += after.velocity[i] - before.velocity[i];
  return glm::length(sum);
}

}  // namespace

TEST_CASE("a pair moves apart by the closed form") {
  Particles pair{{{0, 0}, {0.02F, 0}}, {{0.01F, 0}, {0, 0}}, {}};
  relaxByGathering(pair, usual, untraced);
  const double q = 0.75;
  const double push = 0.001 * (q * q - 1) * q + 0.004 * std::pow(q, 5) + 0.2 * q * 0.01 / 2;
  VERIFY_NEAR(pair.position[0].x, -push, 1e-8);
  VERIFY_NEAR(pair.velocity[1].x, push, 1e-8);
}

TEST_CASE("two on one spot part") {
  Particles pair{{{0, 0}, {0, 0}}, {{0, 0}, {0, 0}}, {}};
  relaxByGathering(pair, usual, untraced);
  VERIFY(pair.position[0].x < 0 && pair.position[1] == -pair.position[0]);
}

TEST_CASE("momentum is kept only if both pressures count") {
  VERIFY(momentumGained(usual) < 1e-7);
  VERIFY(momentumGained({.rule = usual.rule, .counted = Counted::Own}) > 1e-4);
}

TEST_CASE("the order of the particles does not matter") {
  Particles forwards = crowd(200);
  Particles backwards = forwards;
  std::ranges::reverse(backwards.position);
  std::ranges::reverse(backwards.velocity);
  relaxByGathering(forwards, usual, untraced);
  relaxByGathering(backwards, usual, untraced);
  for (int i = 0; i < 200; ++i)
    VERIFY(glm::distance(forwards.position[i], backwards.position[199 - i]) < 1e-7F);
}

// They differ only in what each particle sees of the others' moves, which is of second order.
TEST_CASE("soft water gathers what the harbour scatters") {
  const Step soft{.rule = {.stiffness = 1e-5F, .nearStiffness = 4e-5F, .rest = 1}};
  Particles gathered = crowd(100);
  Particles scattered = gathered;
  Neighbours neighbours;
  searchAllPairs(scattered.position, soft.rule.reach, neighbours);
  relax(scattered, neighbours, soft.rule, {}, untraced);
  relaxByGathering(gathered, soft, untraced);
  float moved = 0;
  float apart = 0;
  for (int i = 0; i < gathered.size(); ++i) {
    moved = std::max(moved, glm::distance(gathered.position[i], gathered.previous[i]));
    apart = std::max(apart, glm::distance(gathered.position[i], scattered.position[i]));
  }
  CAPTURE(apart / moved);
  VERIFY(apart < 0.02F * moved);
}

TEST_CASE("the search by runs finds the harbour's lists") {
  for (const float reach : {0.02F, 0.08F, 2.0F}) {
    Particles all = crowd(500);
    // One beyond the bowl, and two on one spot.
    all.position[0] = {0.9F, -0.9F};
    all.position[1] = all.position[2];
    Neighbours expected;
    searchGrid(all.position, reach, expected);
    const Neighbours actual = searchRuns(all.position, reach);
    CHECK(actual.start == expected.start);
    CHECK(actual.found == expected.found);
  }
}
