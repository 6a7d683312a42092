#include <algorithm>
#include <functional>

#include "core/fluid/tuned/tuned.h"

#include "core/fluid/advect.h"
#include "core/fluid/diffuse.h"
#include "core/fluid/maccormack.h"
#include "core/fluid/project.h"
#include "core/fluid/red_black.h"
#include "core/fluid/walls.h"
#include "core/math/random.h"
#include "core/sim/threads.h"
#include "tests/core/checks.h"

using namespace spindrift;

namespace {

// Waves of speed 20, with some roughness on top.
Fluid stirred(int n, float rough = 1) {
  Fluid fluid{.walls = Walls::On};
  resize(fluid, n, n);
  for (int j = 1; j <= n; ++j)
    for (int i = 1; i <= n; ++i)
      fluid.velocity.set(i, j,
                         20.0F * Vec2(std::sin(0.11 * i + 0.05 * j), std::cos(0.13 * j)) +
                             rough * direction(2 * pi * chance(n, i, j)));
  applyWalls(fluid.velocity, fluid.walls);
  return fluid;
}

// Walls included.
double farthestApart(const Fluid& a, const Fluid& b) {
  float farthest = 0;
  for (int j = 0; j <= a.rows() + 1; ++j)
    for (int i = 0; i <= a.columns() + 1; ++i)
      farthest = std::max(farthest, glm::distance(a.velocity.at(i, j), b.velocity.at(i, j)));
  return farthest;
}

double apartAfter(Fluid fluid, const std::function<void(Fluid&)>& one,
                  const std::function<void(Fluid&)>& other) {
  Fluid twin = fluid;
  one(fluid);
  other(twin);
  return farthestApart(fluid, twin);
}

void projectFast(Fluid& fluid) {
  for (int round = 0; round < tuned::projectionRounds; ++round) tuned::projectRound(fluid, round);
}

constexpr std::array sizes{32, 64, 128, 256, 512};

}  // namespace

TEST_CASE("force and damping") {
  const NoiseFrame frame{0.08F, {3, -4}, 0.7F};
  for (const int n : sizes) {
    for (const Forced cells : {Forced::Checkerboard, Forced::EveryCell})
      VERIFY_NEAR(apartAfter(
                      stirred(n), [&](Fluid& f) { tuned::addForce(f, frame, 1, cells); },
                      [&](Fluid& f) { addForce(f, frame, 1, cells, untraced); }),
                  0, 5e-5);
    VERIFY_NEAR(
        apartAfter(
            stirred(n), [](Fluid& f) { tuned::damp(f, 0.97F); }, [](Fluid& f) { damp(f, 0.97F, untraced); }),
        0, 2e-6);
  }
}

TEST_CASE("diffusion is red black to the last bit") {
  for (const int n : sizes)
    for (const int sweeps : {1, 4, 7, n == 32 ? 100 : 6}) {
      const auto plain = [&](Fluid& f) {
        for (int sweep = 0; sweep < sweeps; ++sweep) diffuseRedBlack(f, 0.8F, sweep, untraced);
      };
      VERIFY_EQUAL(apartAfter(stirred(n), [&](Fluid& f) { tuned::diffuse(f, 0.8F, sweeps); }, plain), 0.0);
    }
}

TEST_CASE("red black converges to where gauss seidel does") {
  const auto run = [](auto diffuse, auto project) {
    return [=](Fluid& f) {
      for (int sweep = 0; sweep < 60; ++sweep) diffuse(f, 0.8F, sweep, untraced);
      for (int round = 0; round < projectionRounds(4000); ++round) project(f, round, 4000, untraced);
    };
  };
  VERIFY_NEAR(
      apartAfter(
          stirred(32),
          run([](auto&&... all) { diffuseRedBlack(all...); }, [](auto&&... all) { projectRedBlack(all...); }),
          run([](auto&&... all) { diffuseSweep(all...); }, [](auto&&... all) { projectRound(all...); })),
      0, 1e-3);
}

// The plain kernel rounds a position, which at column 500 is good to 3e-5 of a cell.
TEST_CASE("advection near and far") {
  for (const int n : sizes)
    for (const float dt : {0.004F, 0.04F, 0.1F, 30.0F}) {
      VERIFY_NEAR(apartAfter(
                      stirred(n), [&](Fluid& f) { tuned::advect(f, dt); },
                      [&](Fluid& f) { advect(f, dt, untraced); }),
                  0, 1e-5 * n);
      // The clamp jumps where a source crosses into the next cell, so a rare cell may round to the other
      // side.
      Fluid fast = stirred(n);
      Fluid plain = fast;
      tuned::advectMacCormack(fast, dt);
      advectMacCormack(plain, dt, untraced);
      int apart = 0;
      for (int j = 1; j <= n; ++j)
        for (int i = 1; i <= n; ++i)
          apart += glm::distance(fast.velocity.at(i, j), plain.velocity.at(i, j)) > 1e-5 * n ? 1 : 0;
      REQUIRE_LE(apart, n * n / 1000);
    }
}

TEST_CASE("the direct solve is the limit of the sweeps") {
  const auto sweep = [](Fluid& f) {
    for (int round = 0; round < projectionRounds(12000); ++round) projectRound(f, round, 12000, untraced);
  };
  VERIFY_NEAR(apartAfter(stirred(32), projectFast, sweep), 0, 1e-3);
  for (const int n : sizes)
    for (const float rough : {0.0F, 20.0F}) {
      Fluid fluid = stirred(n, rough);
      projectFast(fluid);
      VERIFY_NEAR(relativeResidual(fluid), 0, 1e-4);
    }
}
