#include "core/fluid/brush.h"
#include "core/fluid/cavity.h"
#include "core/fluid/drift.h"
#include "core/fluid/maccormack.h"
#include "core/fluid/walls.h"
#include "core/math/random.h"
#include "core/sim/model_simulation.h"
#include "tests/core/checks.h"

using namespace spindrift;

namespace {

Fluid uniformFlow(int size, Vec2 velocity) {
  Fluid fluid;
  fluid.walls = Walls::On;
  resize(fluid, size, size);
  for (int j = 1; j <= size; ++j)
    for (int i = 1; i <= size; ++i) fluid.velocity.set(i, j, velocity);
  return fluid;
}

// The mean of the dye's place, and its variance along each axis.
std::pair<glm::dvec2, glm::dvec2> momentsOf(const Grid& dye) {
  glm::dvec2 first(0);
  glm::dvec2 second(0);
  const double total = totalOf(dye);
  for (int j = 1; j <= dye.rows(); ++j)
    for (int i = 1; i <= dye.columns(); ++i) {
      first += dye(i, j) / total * glm::dvec2(i, j);
      second += dye(i, j) / total * glm::dvec2(i * i, j * j);
    }
  return {first, second - first * first};
}

}  // namespace

// A step of c cells adds c(1 − c) to the variance, which the correction takes away exactly.
TEST_CASE("a uniform flow moves and blurs dye by the closed form") {
  constexpr int steps = 20;
  const Vec2 step(0.25F, -0.5F);
  const Fluid fluid = uniformFlow(96, step);
  for (const bool corrected : {false, true}) {
    Dye dye = patterned(DyePattern::Blob, 96, 96);
    const auto [place, variance] = momentsOf(dye.amount);
    for (int n = 0; n < steps; ++n) {
      carryDye(dye, fluid, 1, untraced);
      if (corrected) correctDye(dye, fluid, 1, untraced);
    }
    const auto [newPlace, newVariance] = momentsOf(dye.amount);
    VERIFY_NEAR(totalOf(dye.amount) / dye.expected, 1, 1e-5);
    for (const int axis : {0, 1}) {
      const double c = std::abs(step[axis]);
      VERIFY_NEAR(newPlace[axis] - place[axis], steps * step[axis], 1e-3);
      VERIFY_NEAR(newVariance[axis] - variance[axis], corrected ? 0 : steps * c * (1 - c), 1e-2);
    }
  }
}

// A stroke of length L covers 2πr² + √(2π)·r·L cells.
TEST_CASE("a stroke leaves its closed form of dye and momentum") {
  const Stroke stroke{{20, 20}, {44, 38}, 2};
  const double area = 2 * pi * 4 + std::sqrt(2 * pi) * 2 * 30;
  Fluid fluid = uniformFlow(64, {0, 0});
  Dye dye = patterned(DyePattern::Clear, 64, 64);
  paintDye(dye, stroke, 0.5F, untraced);
  dragFluid(fluid, stroke, {8, 6}, 0.25F, untraced);
  VERIFY_NEAR(totalOf(dye.amount) / (0.5 * area), 1, 1e-3);
  VERIFY_NEAR(totalOf(fluid.velocity.x) / (0.25 * 8 * area), 1, 1e-3);
  VERIFY_NEAR(totalOf(fluid.velocity.y) / (0.25 * 6 * area), 1, 1e-3);
}

TEST_CASE("clamped advection never overshoots") {
  for (int seed = 0; seed < 20; ++seed) {
    Fluid fluid = uniformFlow(24, {0, 0});
    for (int j = 1; j <= 24; ++j)
      for (int i = 1; i <= 24; ++i)
        fluid.velocity.set(i, j, 2.0F * Vec2(chance(seed, i, j), chance(seed, i, j + 99)) - 1.0F);
    applyWalls(fluid.velocity, fluid.walls);
    const float dt = 5 * chance(seed, 0, 0);
    Dye dye = patterned(DyePattern::Chequers, 24, 24);
    carryDye(dye, fluid, dt, untraced);
    correctDye(dye, fluid, dt, untraced);
    clampDye(dye, fluid, dt, untraced);
    VERIFY(rangeOf(dye.amount).first >= 0 && rangeOf(dye.amount).second <= 1);
    advectMacCormack(fluid, dt, untraced);
    for (const Grid* grid : {&fluid.velocity.x, &fluid.velocity.y})
      VERIFY(rangeOf(*grid).first >= -1 && rangeOf(*grid).second <= 1);
  }
}

TEST_CASE("the fluid on a wall moves with it") {
  Velocity v = uniformFlow(8, {0.3F, -0.2F}).velocity;
  holdWalls(v, true, untraced);
  const Box box = v.x.inside();
  for (const Vec2 share : {Vec2(0, 0.4F), Vec2(1, 0.4F), Vec2(0.4F, 0)})
    VERIFY_NEAR(glm::length(v.sample(box.at(share))), 0, 1e-6);
  VERIFY_NEAR(glm::distance(v.sample(box.at({0.4F, 1})), Vec2(1, 0)), 0, 1e-6);
}
