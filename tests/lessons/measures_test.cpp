#include "lessons/chapters/catalog.h"
#include "lessons/course/input/formula_text.h"
#include "lessons/course/input/names.h"
#include "lessons/course/pages/page.h"
#include "tests/support/trial.h"

using namespace spindrift;

// Measures, and a typed rule's energy, on the real lessons.
class MeasuresTest : public QObject {
  Q_OBJECT

  static double measured(const QString& lesson, const QString& items, const QString& what) {
    const auto page = builtInPage(lessonNamed(lesson));
    return Quantity(*page->lesson, what).of(page->experiment(items, 600)).finish();
  }

 private slots:
  void anOffsetChangesNoPeriod() {
    for (const double f : {0.005, 0.01, 0.02, 0.03, 0.05}) {
      const double exact = 2 * std::numbers::pi / std::acos((2 - f - 0.004) / (2 * std::sqrt(1 - f)));
      for (const char* what : {"period:height", "period:speed"})
        VERIFY_NEAR(measured("springs/friction", QString("rule=-k*h-f*v-0.2&friction=%1").arg(f), what),
                    exact, 1e-3);
    }
  }

  void aKickOrADriveLeavesThePeriodPlain() {
    VERIFY_NEAR(measured("springs/oscillator", "do=310:kick:0,7", "period:height"), 99.329, 0.01);
    VERIFY_NEAR(measured("springs/friction", "friction=0.06&rule=-k*h-f*v%2Bsin(0.2*t)", "period:height"),
                31.416, 0.02);
    VERIFY_NEAR(measured("springs/oscillator", {}, "period:kinetic"), 99.329 / 2, 0.01);
  }

  void aConstantHasNoPeriodPeakOrArrival() {
    for (const char* how : {"period", "peak", "arrival"}) {
      QVERIFY(std::isnan(measured("springs/oscillator", {}, how + QString(":energy"))));
      QVERIFY(std::isnan(measured("springs/chain", "start_kick=0&do=5:kick:3,40", how + QString(":ledger"))));
    }
  }

  void aRangeRunsToItsEndAndLeavesTheOthersAlone() {
    QCOMPARE(measured("springs/friction", {}, "last:height:0-900"),
             Trial("springs/friction").at(900, "height"));
    QCOMPARE(measured("springs/friction", {}, "{last:height} + 0*{max:height:0-900}"),
             Trial("springs/friction").at(600, "height"));
    QVERIFY(std::isnan(measured("springs/chain", "at=9:count=8", "max:height@20")));
  }

  void aChainOfComparisonsMeansWhatItDoesInMathematics() {
    const auto at = [](const char* text, double x) { return typedFormula(text, {"x"})(std::array{x}); };
    for (double x = -2; x <= 6; x += 0.5) {
      QCOMPARE(at("1 < x < 3", x), double(1 < x && x < 3));
      QCOMPARE(at("5 ≥ x > -1 != 2*x", x), double(5 >= x && x > -1 && 2 * x != -1));
      QCOMPARE(
          at("x < 0 || 1 <= abs(x - 1) <= 2 ? min(0 < x < 3, 7) : (x == 1 == 1) + 2", x),
          x < 0 || (1 <= std::abs(x - 1) && std::abs(x - 1) <= 2) ? double(0 < x && x < 3) : (x == 1) + 2.0);
      QCOMPARE(at("(1 < x) < 3", x), 1.0);
    }
    QCOMPARE(Trial("springs/oscillator", "rule=1<h<3").at(2, "speed"), 4.0);
  }

  void aLinearRuleHasTheEnergyOfTheSameSliders() {
    Trial typed("springs/chain", "ends=ring&rule=-4*k*h%2B2*c*(l%2Br-2*h)-0.03*v&do=20:kick:3,5");
    Trial same("springs/chain", "ends=ring&elasticity=0.008&coupling=0.16&friction=0.03&do=20:kick:3,5");
    for (const char* column : {"energy", "potential", "lost", "added", "ledger"})
      VERIFY_NEAR(typed.at(100, column), same.at(100, column), 1e-9);
    Trial stiff("springs/oscillator", "rule=-4*k*h");
    for (const double energy : stiff.over(0, 40, "energy")) VERIFY_NEAR(energy, 8, 1e-12);
  }

  void theLedgerBalancesUnderAnyRuleWithAnEnergy() {
    const std::vector<std::tuple<const char*, const char*, double>> rules{
        {"springs/friction", "-k*h-f*v-0.2", 1e-9},
        {"springs/oscillator", "-k*h^3/1000", 0.01},
        {"springs/oscillator", "-0.2*sin(h/50)", 0.01},
        {"springs/friction", "-k*h-f*v*abs(v)", 1e-9},
        {"springs/pair", "-k*(1%2B2*i)*h%2Bc*(l%2Br-2*h)-f*v", 1e-9},
        {"springs/chain", "c*((l-h)^3%2B(r-h)^3)/1000-k*h", 0.02}};
    for (const auto& [lesson, rule, share] : rules) {
      Trial trial(lesson, QString("rule=") + rule);
      const double first = trial.at(0, "ledger");
      for (const double ledger : trial.over(0, 300, "ledger")) VERIFY_NEAR(ledger / first, 1, share);
    }
  }

  void aRuleWithNoEnergyShowsNone() {
    for (const char* rule : {"-k*h%2B0.1*sin(0.06*t)", "c*(l-h)", "c*(1%2Bi)*(l%2Br-2*h)", "-1/h^2"}) {
      Trial trial("springs/chain", QString("spread=8&start_height=9&start_kick=0&rule=") + rule);
      QVERIFY2(std::isnan(trial.at(3, "energy")) && std::isfinite(trial.at(3, "kinetic")), rule);
    }
    QVERIFY(std::isnan(measured("springs/oscillator", "rule=-k*h%2Bsin(t)", "max:energy")));
  }
};

QTEST_GUILESS_MAIN(MeasuresTest)
#include "measures_test.moc"
