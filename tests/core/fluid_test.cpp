#include "core/fluid/advect.h"
#include "core/fluid/diffuse.h"
#include "core/fluid/project.h"
#include "core/fluid/streaks.h"
#include "core/fluid/walls.h"
#include "core/math/random.h"
#include "tests/core/checks.h"

using namespace spindrift;

namespace {

Fluid randomFluid(int columns, int rows, int seed, float speed) {
  Fluid fluid{.walls = Walls::On};
  resize(fluid, columns, rows);
  for (int j = 1; j <= rows; ++j)
    for (int i = 1; i <= columns; ++i)
      fluid.velocity.set(i, j,
                         speed * (2.0F * Vec2(chance(seed, i, 2 * j), chance(seed, i, 2 * j + 1)) - 1.0F));
  applyWalls(fluid.velocity, Walls::On);
  return fluid;
}

float largest(const Velocity& v) {
  float most = 0;
  for (const Grid* grid : {&v.x, &v.y})
    for (const float value : grid->cells()) most = std::max(most, std::abs(value));
  return most;
}

}  // namespace

TEST_CASE("diffusion shrinks a mode by its closed form") {
  constexpr int size = 16;
  constexpr float a = 0.2F;
  const float q = 3 * pi / size;
  const float stiffness = 2 * (1 - std::cos(q));
  for (const bool implicit : {true, false}) {
    Fluid fluid = randomFluid(size, size, 0, 0);
    for (int j = 1; j <= size; ++j)
      for (int i = 1; i <= size; ++i) fluid.velocity.x(i, j) = std::sin(q * (float(i) - 0.5F));
    applyWalls(fluid.velocity, Walls::On);
    const float before = fluid.velocity.x(3, 7);
    for (int sweep = 0; implicit && sweep < 40; ++sweep) diffuseSweep(fluid, a, sweep, untraced);
    if (!implicit) diffuseExplicitly(fluid, a, untraced);
    VERIFY_NEAR(fluid.velocity.x(3, 7) / before, implicit ? 1 / (1 + a * stiffness) : 1 - a * stiffness,
                1e-5);
  }
}

TEST_CASE("diffusion and advection never overshoot") {
  for (int seed = 0; seed < 40; ++seed) {
    Fluid fluid = randomFluid(8 + seed, 30 - seed / 2, seed, 1000 * chance(seed, 0, 0));
    const float bound = largest(fluid.velocity) * (1 + 1e-6F);
    advect(fluid, 0.1F * chance(seed, 0, 1), untraced);
    VERIFY(largest(fluid.velocity) <= bound);
    for (int sweep = 0; sweep < 4; ++sweep) diffuseSweep(fluid, 100 * chance(seed, 0, 2), sweep, untraced);
    VERIFY(largest(fluid.velocity) <= bound);
  }
}

TEST_CASE("advection carries a pattern with the flow") {
  Fluid fluid = randomFluid(20, 12, 0, 0);
  for (int j = 0; j <= 13; ++j)
    for (int i = 0; i <= 21; ++i) fluid.velocity.set(i, j, Vec2(25, 0.01 * i));
  advect(fluid, 0.1F, untraced);
  VERIFY_NEAR(fluid.velocity.y(10, 6), 0.075, 1e-6);
}

TEST_CASE("nothing crosses a wall") {
  const Velocity v = randomFluid(9, 11, 3, 5).velocity;
  for (int j = 1; j <= 11; ++j) {
    VERIFY_EQUAL(v.x(0, j) + v.x(1, j), 0.0F);
    VERIFY_EQUAL(v.y(10, j), v.y(9, j));
  }
  for (int i = 1; i <= 9; ++i) {
    VERIFY_EQUAL(v.y(i, 11) + v.y(i, 12), 0.0F);
    VERIFY_EQUAL(v.x(i, 0), v.x(i, 1));
  }
}

TEST_CASE("projection removes a gradient and keeps a swirl") {
  constexpr int size = 24;
  Fluid fluid = randomFluid(size, size, 0, 0);
  Velocity swirl(size, size);
  for (int j = 1; j <= size; ++j)
    for (int i = 1; i <= size; ++i) {
      const Vec2 p = pi * (Vec2(i, j) - 0.5F) / float(size);
      const Vec2 gradient(std::sin(p.x) * std::cos(p.y), std::cos(p.x) * std::sin(p.y));
      swirl.set(i, j, gradient * Vec2(1, -1));
      fluid.velocity.set(i, j, swirl.at(i, j) + gradient);
    }
  applyWalls(fluid.velocity, Walls::On);
  for (int round = 0; round < projectionRounds(1500); ++round) projectRound(fluid, round, 1500, untraced);
  // The wide stencil leaves sin²(q/2) of the gradient, and q is π/24.
  for (int j = 1; j <= size; ++j)
    for (int i = 1; i <= size; ++i)
      VERIFY_NEAR(glm::length(fluid.velocity.at(i, j) - swirl.at(i, j)), 0, 0.0045);
}

TEST_CASE("easing is the same at any frame rate") {
  const Velocity flow = randomFluid(10, 10, 4, 8).velocity;
  Lines often = makeLines(LineLayout::covering(flow.x.inside(), 0.7F, 0), Velocity(10, 10), 1);
  Lines seldom = often;
  for (int frame = 0; frame < 40; ++frame) easeVectors(often, flow, {}, 1.0F / 60, untraced);
  easeVectors(seldom, flow, {}, 40.0F / 60, untraced);
  for (int k = 0; k < sizeOf(often.all); ++k) {
    VERIFY_NEAR(glm::length(often.all[k].eased - seldom.all[k].eased), 0, 1e-4);
    VERIFY_NEAR(often.all[k].eased.x, (1 - std::exp(-1.0)) * flow.sample(often.all[k].anchor).x, 1e-4);
  }
}

TEST_CASE("the palette has its stops") {
  VERIFY_NEAR(glm::distance(toRgb({120, 100, 25}), Rgb(0, 0.5, 0)), 0, 1e-6);
  VERIFY_NEAR(glm::distance(driftPalette().at(0.75F), Rgb(1, 0.772, 0.24)), 0, 1e-3);
  const Rgb viaHue = driftPalette().at(0.875F, MixSpace::InHsl);
  VERIFY(viaHue.g > 2 * viaHue.r && viaHue.g > 2 * viaHue.b);
}
