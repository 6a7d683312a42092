#include "core/math/random.h"
#include "core/springs/stability.h"
#include "core/springs/step.h"
#include "tests/support/trial.h"

using namespace spindrift;

namespace {

constexpr double halfTurn = std::numbers::pi;

struct Mode {
  std::vector<double> shape;
  double wavenumber = 0;
};

Mode modeOf(const QString& ends, int m, int count) {
  Mode mode;
  mode.wavenumber = ends == "free"    ? halfTurn * m / count
                    : ends == "fixed" ? halfTurn * m / (count + 1)
                                      : 2 * halfTurn * m / count;
  for (int i = 0; i < count; ++i)
    mode.shape.push_back(ends == "fixed" ? std::sin(mode.wavenumber * (i + 1))
                                         : std::cos(mode.wavenumber * (i + 0.5)));
  return mode;
}

double turnPerFrame(double stiffness, double friction) {
  return std::acos((2 - friction - stiffness) / (2 * std::sqrt(1 - friction)));
}

// From h = 0 and v = 1.
double closedForm(double stiffness, double friction, int frame) {
  const double theta = turnPerFrame(stiffness, friction);
  return std::pow(std::sqrt(1 - friction), frame + 1) * std::sin(frame * theta) / std::sin(theta);
}

}  // namespace

class ChainRunsTest : public QObject {
  Q_OBJECT

 private slots:
  void dampedOscillatorGivesThePublishedHeights() {
    Trial trial("springs/friction", "elasticity=0.004&friction=0.03&start_kick=1");
    VERIFY_NEAR(trial.at(1, "height"), 0.97, 1e-12);
    VERIFY_NEAR(trial.at(10, "height"), 7.932894489, 1e-9);
    VERIFY_NEAR(trial.at(100, "height"), -0.325743449, 1e-9);
  }

  void modesMatchTheClosedForm_data() {
    QTest::addColumn<QString>("ends");
    QTest::addColumn<int>("reach");
    for (const char* ends : {"free", "fixed", "ring"})
      for (int reach = 1; reach <= 4; ++reach) QTest::addRow("%s, reach %d", ends, reach) << ends << reach;
  }

  // Chains shorter than the reach fold over more than once.
  void modesMatchTheClosedForm() {
    QFETCH(const QString, ends);
    QFETCH(const int, reach);
    for (const int count : {2, 3, 24})
      for (int m = 1; m < count; ++m) {
        const Mode mode = modeOf(ends, m, count);
        double stiffness = 0.002;
        for (int j = 1; j <= reach; ++j) stiffness += 2 * 0.08 * (1 - std::cos(j * mode.wavenumber)) / j;
        Trial trial("springs/neighbours",
                    QString("elasticity=0.002&coupling=0.08&friction=0.004&ends=%1&reach=%2&count=%3")
                        .arg(ends)
                        .arg(reach)
                        .arg(count),
                    nullptr, {{"speed", Table{1, count, mode.shape}}});
        for (const Frame frame : {1, 37, 600}) {
          const Table heights = trial.field(frame, "height");
          for (int i = 0; i < count; ++i)
            VERIFY_NEAR(heights.values[i], mode.shape[i] * closedForm(stiffness, 0.004, frame), 1e-9);
        }
      }
  }

  void thePairIsTheSumOfItsTwoModes() {
    Trial trial("springs/pair", "elasticity=0.004&coupling=0.002&friction=0.004&start_kick=2");
    for (Frame frame = 0; frame <= 600; frame += 25)
      VERIFY_NEAR(trial.at(frame, "height"),
                  closedForm(0.004, 0.004, frame) + closedForm(0.008, 0.004, frame), 1e-9);
  }

  void theLedgerBalancesThroughKicksAndSliderMoves() {
    for (int seed = 0; seed < 30; ++seed) {
      const QString lesson = std::array{"springs/neighbours", "springs/crossing", "springs/gpu"}[seed % 3];
      QStringList items{"count=24"};
      for (int k = 0; k < 24; ++k) {
        const double r = chance(seed, k, 0);
        const QStringList moves{QString("elasticity=%1").arg(0.1 * r),
                                QString("coupling=%1").arg(0.4 * r),
                                QString("friction=%1").arg(0.1 * r * r),
                                QString("reach=%1").arg(1 + int(4 * r)),
                                QString("count=%1").arg(8 + int(40 * r)),
                                QString("ends=") + std::array{"free", "fixed", "ring"}[int(3 * r)]};
        items << QString("at=%1:%2").arg(20 * k + 3).arg(moves[int(6 * chance(seed, k, 1))])
              << QString("do=%1:kick:%2,%3").arg(20 * k + 9).arg(int(8 * r)).arg(16 * r - 8)
              << QString("do=%1:pointer:%2,%3,%4")
                     .arg(20 * k + 12)
                     .arg(800 * r)
                     .arg(k % 2 == 0 ? 30 : -30)
                     .arg(k % 2);
      }
      if (lesson == "springs/gpu") items << "at=200:kernel=time-scaled" << "at=300:dt=0.05";
      Trial trial(lesson, items.join('&'));
      for (Frame frame = 1; frame <= 500; ++frame)
        VERIFY_NEAR(trial.at(frame, "energy") + trial.at(frame, "lost") - trial.at(frame, "added"),
                    trial.at(0, "energy"), 1e-9);
      QVERIFY(trial.at(500, "lost") > 1 && std::abs(trial.at(500, "added")) > 1e-3);
    }
  }

  // The ledger would balance trivially if one of its terms were the remainder.
  void theLedgerFailsForTheWrongUpdate() {
    Trial trial("springs/chain", "update=in-place");
    QVERIFY(trial.at(60, "ledger") > 2 * trial.at(0, "ledger"));
  }

  void theMeterMarksTheEdgeOfStability() {
    for (const Ends ends : {Ends::Free, Ends::Fixed, Ends::Ring})
      for (int reach = 1; reach <= 4; ++reach) {
        const Rule unit{0, 1, 0, reach, ends};
        const double edge = (4 - 0.002 - 2 * 0.02) / stabilityNumber(unit, {}, 15);
        const auto blowsUp = [&](double coupling) {
          return Trial("springs/neighbours",
                       QString("elasticity=0.002&friction=0.02&count=15&spread=0&start_at=0&reach=%1&ends=%2&"
                               "coupling=%3")
                           .arg(reach)
                           .arg(std::array{"free", "fixed", "ring"}[static_cast<int>(ends)])
                           .arg(coupling, 0, 'g', 12))
              .blowUpWithin(1500)
              .has_value();
        };
        QVERIFY(!blowsUp(0.999 * edge));
        QVERIFY(blowsUp(1.001 * edge));
      }
  }

  void theTimeScaledKernelIsThePlainRuleInDisguise() {
    const QString start = "start_kick=0&start_height=40&ends=fixed&";
    Trial scaled("springs/gpu",
                 start + "kernel=time-scaled&dt=1/60&elasticity=0.072&coupling=7.2&friction=0.12");
    Trial plain("springs/gpu", start + "elasticity=0.001&coupling=0.1&friction=0.01");
    const Table expected = plain.field(400, "height");
    const Table actual = scaled.field(400, "height");
    for (int i = 0; i < actual.columns; ++i) VERIFY_NEAR(actual.values[i], expected.values[i], 1e-9);
  }
};

QTEST_GUILESS_MAIN(ChainRunsTest)
#include "chain_runs_test.moc"
