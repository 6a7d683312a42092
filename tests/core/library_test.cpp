// The library as a program meets it: through its one header, and with nothing of the course.

#include <spindrift.h>

#include "tests/core/checks.h"

using namespace spindrift;

namespace {

template <class Model>
Model after(int frames, Model model = {}) {
  start(model);
  for (int frame = 0; frame < frames; ++frame) step(model);
  return model;
}

}  // namespace

TEST_CASE_TEMPLATE("a model works as it comes", Model, Springs, pool::Pool, metal::Metal, particles::Water,
                   Flow, Drift) {
  Model model;
  if constexpr (requires { model.prewarm; }) model.prewarm = 0;
  const auto digestAfter = [&](int frames) {
    const Model later = after(frames, model);
    VERIFY(!hasBlownUp(later));
    Digest digest;
    digestState(later, digest);
    return digest.value();
  };
  VERIFY_EQUAL(digestAfter(100), digestAfter(100));
  VERIFY(digestAfter(100) != digestAfter(99));
}

TEST_CASE("a lone point gives the closed form") {
  Springs point;
  point.count = 1;
  point.rule = {.elasticity = 0.004, .friction = 0.03};
  point.first.speed = 1;
  const double shrink = std::sqrt(0.97);
  const double turn = std::acos((2 - 0.03 - 0.004) / (2 * shrink));
  for (const int frame : {1, 10, 100})
    VERIFY_NEAR(springs::observable::height(after(frame, point)),
                std::pow(shrink, frame + 1) * std::sin(frame * turn) / std::sin(turn), 1e-9);
}

TEST_CASE("a change resizes the pool and is booked") {
  auto water = after<pool::Pool>(200);
  const double ledger = pool::observable::ledger(water);
  change(water, [&] {
    water.columns = 64;
    poke(water, {40, 30}, 0.5);
  });
  for (int frame = 0; frame < 50; ++frame) step(water);
  VERIFY_EQUAL(water.sheet.height.size(), 64 * 128);
  VERIFY(pool::observable::energy(water) > 0.01);
  VERIFY_NEAR(pool::observable::ledger(water), ledger, 1e-10);
}

// Half of a round push is divergence, which the projection takes out.
TEST_CASE("a push in still fluid keeps half its speed") {
  Flow flow;
  flow.columns = 96;
  flow.rows = 60;
  flow.brush = 3;
  flow.solver = {.dt = 1e-4F, .force = 0, .damping = 1, .diffusion = 0, .pressureSweeps = 2000};
  start(flow);
  push(flow, {48, 30}, {5, 0});
  step(flow);
  const Vec2 kept = flow.fluid.velocity.sample({48, 30});
  VERIFY_NEAR(kept.x, 2.5, 0.06);
  VERIFY_NEAR(kept.y, 0, 0.01);
}

TEST_CASE("lines ride on a flow without changing it") {
  Drift drift;
  drift.prewarm = 0;
  start(drift);
  Flow alone = drift;
  for (int frame = 0; frame < 20; ++frame) {
    step(drift);
    step(alone);
  }
  VERIFY(drift::observable::lineSpeed(drift) > 0);
  VERIFY(std::ranges::equal(drift.fluid.velocity.x.cells(), alone.fluid.velocity.x.cells()));
}
