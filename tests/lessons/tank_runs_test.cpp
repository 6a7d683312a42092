#include "core/fluid/project.h"
#include "core/fluid/walls.h"
#include "core/tank/tank.h"
#include "tests/support/taylor_green.h"

using namespace spindrift;

namespace {

double taylorGreenError(int size, const QString& items) {
  return taylorGreenErrorOf("further/gpu-fluid", size, "size=%1&diffusion_sweeps=30&" + items);
}

}  // namespace

class TankRunsTest : public QObject {
  Q_OBJECT

 private slots:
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

QTEST_GUILESS_MAIN(TankRunsTest)
#include "tank_runs_test.moc"
