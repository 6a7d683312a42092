#include "core/fluid/brush.h"
#include "core/fluid/cavity.h"
#include "core/fluid/drift.h"
#include "core/fluid/maccormack.h"
#include "core/fluid/walls.h"
#include "core/math/random.h"
#include "core/sim/model_simulation.h"
#include "tests/support/taylor_green.h"

using namespace spindrift;

namespace {

// size²/4 sweeps leave under 1% of its pressure unsolved.
double taylorGreenError(int size, const QString& advection) {
  return taylorGreenErrorOf("further/maccormack", size,
                            "columns=%1&rows=%1&diffusion_sweeps=16&advection=" + advection +
                                "&pressure_sweeps=" + QString::number(size * size / 4));
}

}  // namespace

// Dye, the brush, MacCormack advection and the lid-driven cavity.
class FlowRunsTest : public QObject {
  Q_OBJECT

 private slots:
  void theFluidNeverNoticesTheDye() {
    Trial dyed("further/dye");
    Trial clear("further/dye", "pattern=clear&taps=0");
    QVERIFY(dyed.field(20, "vx") == clear.field(20, "vx"));
    QCOMPARE(clear.at(20, "total"), 0.0);
  }

  void inStillWaterTheLedgerBalances() {
    Trial fading("further/dye", "force=0&taps=0&fade=0.5&columns=32&rows=32");
    const double first = fading.at(0, "total");
    VERIFY_NEAR(fading.at(120, "total") / first, std::exp(-1), 1e-5);
    Trial pouring("further/dye", "force=0&columns=32&rows=32&do=5:blot:9,9");
    VERIFY_NEAR(pouring.at(60, "total") / pouring.at(60, "expected"), 1, 1e-5);
  }

  void thePointerPaintsAlikeHoweverOftenItReports() {
    Trial once("further/brush", "hand=off&do=0:pointer:40,30,1&do=0:pointer:52,36,1");
    Trial often("further/brush", "hand=off&do=0:pointer:40,30,1&do=0:pointer:44,32,1&do=0:pointer:52,36,1");
    QVERIFY(once.field(3, "vx") == often.field(3, "vx") && once.field(3, "dye") == often.field(3, "dye"));
    Trial click("further/brush", "hand=off&do=0:pointer:40,30,1&do=0:pointer:40,30,0");
    QVERIFY(click.at(1, "total") > 0);
    QVERIFY(click.at(5, "total") < click.at(1, "total"));
    QCOMPARE(click.at(5, "energy"), 0.0);
  }

  void oneTurnKeepsTheStatedShareOfABlob() {
    Trial trial("further/maccormack", "preset=turntable&columns=128&rows=128&dt=1/120");
    qInfo("Peak after one turn: %.3f and %.3f", trial.at(480, "plain_peak"), trial.at(480, "peak"));
    VERIFY_NEAR(trial.at(480, "plain_peak"), 0.25, 0.01);
    VERIFY_NEAR(trial.at(480, "peak"), 0.88, 0.02);
  }

  void renormalisingKeepsTheTotal() {
    Trial trial("further/maccormack", "preset=zalesak&renormalise=on");
    VERIFY_NEAR(trial.at(120, "total") / trial.at(0, "total"), 1, 1e-6);
  }

  void taylorGreenConvergesWithBothKindsOfAdvection() {
    for (const auto& [advection, stated] : {std::pair("semi-lagrangian", 0.056), {"maccormack", 0.016}}) {
      const double coarse = taylorGreenError(32, advection);
      const double fine = taylorGreenError(64, advection);
      qInfo("Taylor-Green, %s: %.4f at 32, %.4f at 64", advection, coarse, fine);
      VERIFY_NEAR(fine, stated, 0.001);
      VERIFY_NEAR(coarse / fine, 2, 0.15);
    }
  }

  // At the lesson's own defaults, and t = 25.
  void theCavityMeetsThePublishedTable() {
    for (const auto& [advection, allowed] : {std::pair("semi-lagrangian", 0.015), {"maccormack", 0.010}}) {
      const double error = Trial("further/cavity", QString("advection=") + advection).at(3200, "error");
      qInfo("Cavity, %s: %.4f", advection, error);
      QVERIFY(error <= allowed);
    }
  }

  // Where Ghia, Ghia and Shin's vx for Re = 1000 is lowest. By t = 30, two decimals have settled.
  void numericalViscosityThickensARunnyCavity() {
    constexpr double publishedAt400 = -0.24299;
    constexpr double publishedAt1000 = -0.38289;
    const QString page = "further/cavity";
    const auto settled = [&](const char* link) {
      Trial trial = Trial::following(page, link);
      const auto frames = Frame(30 * trial.at(0, "size") / Cavity::dt);
      return uAtHeight(modelOf<Cavity>(trial.state(frames)).fluid.velocity, 0.1719F);
    };
    const double plain = settled("our defaults fail at Re = 1000");
    QUOTES(page, "dips to −0.38", publishedAt1000);
    QUOTES(page, "settles at −0.20", plain);
    // Slower than a fluid of 2.5 times the viscosity.
    QVERIFY(plain > publishedAt400);
    QUOTES(page, "reaches −0.28", settled("with 32 a side"));
    QUOTES(page, "and −0.34", settled("with 64"));
  }

  // As with diffusion, twice the distance takes four times as many.
  void sweepsSpreadPressureSlowly() {
    const auto unsolved = [](int size, int sweeps) {
      const QString squeeze =
          "solver=gauss-seidel&force=0&project=off&advect=off&diffuse=off&do=0:squeeze:1,20";
      return Trial("further/solvers", squeeze + QString("&size=%1&pressure_sweeps=%2").arg(size).arg(sweeps))
          .at(1, "residual");
    };
    VERIFY_NEAR(unsolved(64, 800) / unsolved(32, 200), 1, 0.05);
  }

  void aWarmStartSettlesWhereConvergedSolvesDo() {
    const Table warm = Trial("further/cavity", "size=16").field(800, "vx");
    const Table converged =
        Trial("further/cavity", "size=16&warm_start=off&pressure_sweeps=600").field(800, "vx");
    for (int k = 0; k < sizeOf(warm.values); ++k) VERIFY_NEAR(warm.values[k], converged.values[k], 1e-4);
  }
};

QTEST_GUILESS_MAIN(FlowRunsTest)
#include "flow_runs_test.moc"
