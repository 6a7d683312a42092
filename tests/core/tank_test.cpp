#include "core/tank/tank.h"
#include "core/fluid/project.h"
#include "core/fluid/walls.h"
#include "tests/support/taylor_green.h"

using namespace spindrift;

namespace {

double taylorGreenError(int size, const QString& items) {
  return taylorGreenErrorOf("further/gpu-fluid", size, "size=%1&diffusion_sweeps=30&" + items);
}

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

class TankTest : public QObject {
  Q_OBJECT

 private slots:
  void aJacobiSweepShrinksEachModeByItsMeanCosine() {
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

  void aGaussSeidelSweepIsWorthTwo() {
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

  // The first-order error of semi-Lagrangian advection: 5.6% at 64² with converged solves.
  void aTaylorGreenVortexDecaysAsItShould() {
    const double coarse = taylorGreenError(32, "pressure_sweeps=20");
    const double fine = taylorGreenError(64, "pressure_sweeps=20");
    const double cold = taylorGreenError(64, "pressure_sweeps=20&warm=off");
    qInfo("errors: %.4f at 32, %.4f at 64, %.4f from zero", coarse, fine, cold);
    QVERIFY(fine < 0.06);
    VERIFY_NEAR(coarse / fine, 2, 0.25);
    QVERIFY(cold > 2 * fine);
  }

  void stillDyeFadesExponentially() {
    Trial trial("further/gpu-fluid", "size=32&force=0&start_swirl=0&fade=0.5");
    VERIFY_NEAR(trial.at(120, "dye") / trial.at(0, "dye"), std::exp(-1.0), 1e-4);
    QCOMPARE(trial.at(120, "energy"), 0.0);
  }

  void staysBoundedForAMinute() {
    for (const char* items :
         {"size=64", "size=64&pressure_sweeps=1", "size=64&pressure_sweeps=7&force=200"}) {
      Trial trial("further/gpu-fluid", items);
      QVERIFY2(std::sqrt(2 * trial.at(3600, "energy")) < 64, items);
    }
  }
};

QTEST_GUILESS_MAIN(TankTest)
#include "tank_test.moc"
