#include "core/tank/tank.h"
#include "core/fluid/project.h"
#include "core/fluid/walls.h"
#include "tests/core/checks.h"

using namespace spindrift;

namespace {

// No divergence, and a pressure that is all error: one mode of the box.
Fluid withMode(int size, int across, int upward) {
  Fluid fluid{.walls = Walls::On};
  resize(fluid, size, size);
  const auto wave = [&](int mode, int i) {
    return std::cos(pi * float(mode) * (float(i) - 0.5F) / float(size));
  };
  for (int j = 1; j <= size; ++j)
    for (int i = 1; i <= size; ++i) fluid.pressure(i, j) = wave(across, i) * wave(upward, j);
  applyWalls(fluid.pressure, Walls::On);
  return fluid;
}

}  // namespace

TEST_CASE("a jacobi sweep shrinks each mode by its mean cosine") {
  constexpr int size = 32;
  for (const auto& [across, upward] : {std::pair(1, 0), std::pair(3, 5), std::pair(30, 31)}) {
    const Fluid before = withMode(size, across, upward);
    Fluid after = before;
    tank::jacobiSweep(after, untraced);
    const double factor = (std::cos(pi * double(across) / size) + std::cos(pi * double(upward) / size)) / 2;
    for (int i = 0; i < sizeOf(before.pressure.cells()); ++i)
      VERIFY_NEAR(after.pressure.cells()[i], factor * before.pressure.cells()[i], 1e-5);
  }
}

TEST_CASE("a gauss seidel sweep is worth two") {
  Fluid jacobi = withMode(64, 1, 0);
  Fluid gaussSeidel = jacobi;
  const auto tilt = [](const Fluid& fluid) { return fluid.pressure(1, 32) - fluid.pressure(64, 32); };
  const float start = tilt(jacobi);
  for (int sweep = 0; sweep < 1000; ++sweep) {
    tank::jacobiSweep(jacobi, untraced);
    projectRound(gaussSeidel, 1, 1, untraced);
  }
  VERIFY_NEAR(std::log(tilt(gaussSeidel) / start) / std::log(tilt(jacobi) / start), 2, 0.1);
}
