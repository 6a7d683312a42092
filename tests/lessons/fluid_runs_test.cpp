#include "core/fluid/advect.h"
#include "core/fluid/diffuse.h"
#include "core/fluid/project.h"
#include "core/fluid/streaks.h"
#include "core/fluid/walls.h"
#include "core/math/random.h"
#include "tests/support/taylor_green.h"

using namespace spindrift;

namespace {

double taylorGreenError(int size, int sweeps) {
  return taylorGreenErrorOf(
      "drift/projection", size,
      "columns=%1&rows=%1&diffusion_sweeps=30&pressure_sweeps=" + QString::number(sweeps));
}

}  // namespace

class FluidRunsTest : public QObject {
  Q_OBJECT

 private slots:
  void meetsTheTaylorGreenFigure() {
    const double fine = taylorGreenError(64, 2000);
    const double coarse = taylorGreenError(32, 1000);
    const double hasty = taylorGreenError(64, 18);
    qInfo("Taylor-Green error: %.4f at 64, %.4f at 32, %.4f at 64 with 18 sweeps", fine, coarse, hasty);
    VERIFY_NEAR(fine, 0.056, 0.001);
    VERIFY_NEAR(coarse / fine, 2, 0.15);
    VERIFY_NEAR(hasty, 0.19, 0.01);
  }

  void withoutForceNothingStirs() {
    for (const char* lesson : {"drift/velocity", "drift/advection", "drift/projection", "drift/colour"})
      QCOMPARE(Trial(lesson, "force=0").at(50, "energy"), 0.0);
    Trial full("drift/full", "force=0&prewarm=10");
    QCOMPARE(full.at(10, "energy"), 0.0);
    QCOMPARE(full.at(10, "height"), 0.0);
  }

  void theNoiseDoesNotJumpWhenItsSpeedChanges() {
    Trial steady("drift/animated");
    Trial stopped("drift/animated", "at=200:noise_speed=0");
    VERIFY_NEAR(stopped.at(260, "height"), steady.at(201, "height"), 1e-4);
  }
};

QTEST_GUILESS_MAIN(FluidRunsTest)
#include "fluid_runs_test.moc"
