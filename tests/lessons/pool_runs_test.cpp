#include "core/math/random.h"
#include "tests/support/trial.h"

using namespace spindrift;

namespace {

constexpr double half = std::numbers::pi;
const QString quiet = "exciters=0&region=none&friction=0&";

template <class Value>
Table tableOf(int columns, int rows, Value valueAt) {
  Table table{rows, columns, {}};
  for (int j = 0; j < rows; ++j)
    for (int i = 0; i < columns; ++i) table.values.push_back(valueAt(i, j));
  return table;
}

Table noise(int columns, int rows, int seed, double low, double high) {
  return tableOf(columns, rows,
                 [&](int i, int j) { return std::lerp(low, high, double(chance(seed, i, j))); });
}

// One direction of a standing wave.
struct Mode {
  bool fixed;
  int number;
  int count;

  double wavenumber() const { return half * number / (fixed ? count + 1 : count); }
  double at(int i) const {
    return fixed ? std::sin(wavenumber() * (i + 1)) : std::cos(wavenumber() * (i + 0.5));
  }
  double stiffness() const { return 4 * std::pow(std::sin(wavenumber() / 2), 2); }
};

double largestGap(const Table& a, const Table& b, double scaleOfB = 1) {
  double largest = 0;
  for (int p = 0; p < sizeOf(a.values); ++p)
    largest = std::max(largest, std::abs(a.values[p] - scaleOfB * b.values[p]));
  return largest;
}

// When a pulse passes: the mean frame, weighted by the square of the height.
double passage(const std::vector<double>& heights) {
  double sum = 0;
  double total = 0;
  for (int frame = 0; frame < sizeOf(heights); ++frame) {
    sum += frame * heights[frame] * heights[frame];
    total += heights[frame] * heights[frame];
  }
  return sum / total;
}

}  // namespace

class PoolRunsTest : public QObject {
  Q_OBJECT

 private slots:
  void modesMatchTheirClosedForm() {
    constexpr int columns = 23;
    constexpr int rows = 14;
    constexpr double c = 0.11;
    constexpr double f = 0.004;
    for (const bool fixed : {true, false})
      for (const auto& [lesson, m] : {std::pair("pool/edges", 1.0), {"pool/weight", 0.4}, {"pool/weight", 3}})
        for (const auto& [across, along] : {std::pair(1, 1), {4, 2}, {22, 13}}) {
          const Mode x{fixed, across, columns};
          const Mode y{fixed, along, rows};
          const Table shape = tableOf(columns, rows, [&](int i, int j) { return x.at(i) * y.at(j); });
          QString items = "columns=23&rows=14&coupling=0.11&friction=0.004&start_depth=0&exciters=0&rim=";
          items += fixed ? "fixed" : "free";
          if (m != 1) items += QString("&region=none&weight=%1").arg(m);
          Trial trial(lesson, items, nullptr, {{"speed", shape}});

          const double shrink = std::sqrt(1 - f);
          const double turn = std::acos((2 - f - c / m * (x.stiffness() + y.stiffness())) / (2 * shrink));
          for (const Frame n : {1, 10, 100, 1000}) {
            const double size = std::pow(shrink, n + 1) * std::sin(n * turn) / std::sin(turn);
            VERIFY_NEAR(largestGap(trial.field(n, "height"), shape, size), 0, 1e-9);
          }
        }
  }

  void ledgerBalancesWhateverHappens() {
    const QString events =
        "do=20:poke:5,6,0.7&do=30:kick:20,9,0.1&at=40:coupling=0.05&at=50:friction=0.02&at=60:weight=2.5&"
        "at=70:waveform=square&do=75:tune:1,2,0.5&at=80:tool=paint&do=81:pointer:25,3,1&do=82:pointer:22,15,"
        "1&"
        "do=83:pointer:22,15,0&at=90:tool=exciter&do=91:pointer:28,18,1&do=95:pointer:20,10,1&"
        "do=99:pointer:20,10,0&at=110:rim=fixed&at=130:columns=19&at=150:region=disc&at=160:heavy=9&"
        "at=170:exciters_span=0&at=200:keep_level=off&at=220:release=60&at=250:rim=free";
    for (int seed = 1; seed <= 4; ++seed) {
      Trial trial("pool/rain", "columns=31&rows=22&exciters=3&rain_rate=0.3&" + events, nullptr,
                  {{"weights", noise(31, 22, seed, 0.5, 4)}, {"speed", noise(31, 22, -seed, -0.05, 0.05)}});
      const double start = trial.at(0, "energy");
      for (Frame frame = 1; frame <= 400; ++frame)
        VERIFY_NEAR(trial.at(frame, "energy") + trial.at(frame, "lost") - trial.at(frame, "added"), start,
                    1e-11);
      QVERIFY(trial.at(400, "lost") > 1 && trial.at(400, "added") > 1);
    }
  }

  void energiesAreWhatTheirNamesSay() {
    const Table height = noise(9, 8, 1, -1, 1);
    const Table speed = noise(9, 8, 2, -1, 1);
    const Table weights = noise(9, 8, 3, 1, 3);
    Trial trial("pool/weight", quiet + "columns=9&rows=8&weight=2&rim=free", nullptr,
                {{"height", height}, {"speed", speed}, {"weights", weights}});
    double kinetic = 0;
    double stretch = 0;
    for (int p = 0; p < 72; ++p) {
      kinetic += weights.values[p] * speed.values[p] * speed.values[p];
      if (p % 9 > 0) stretch += std::pow(height.values[p] - height.values[p - 1], 2);
      if (p >= 9) stretch += std::pow(height.values[p] - height.values[p - 9], 2);
    }
    VERIFY_NEAR(trial.at(0, "kinetic"), kinetic, 1e-12);
    VERIFY_NEAR(trial.at(0, "potential"), 0.08 * stretch / 2, 1e-12);
    VERIFY_NEAR(trial.at(2000, "energy"), trial.at(0, "energy"), 1e-10);
    QCOMPARE(trial.at(2000, "lost"), 0);
    QCOMPARE(trial.at(2000, "added"), 0);
  }

  void aHeavyRegionSlowsWavesByTheRootOfItsWeight() {
    const Table ridge = tableOf(400, 8, [](int i, int) { return std::exp(-i * i / 512.0); });
    for (const double m : {1.0, 2.0, 4.0}) {
      const double speed = std::sqrt(0.08 / m);
      const auto passes = [&](int column) {
        Trial trial(
            "pool/weight",
            quiet + QString("columns=400&rows=8&rim=free&region=half&heavy=%1&pick=%2").arg(m).arg(column),
            nullptr, {{"height", ridge}});
        return passage(trial.over(0, nearestInt(950 + (column - 200) / speed), "height"));
      };
      VERIFY_NEAR(50 / (passes(270) - passes(220)) / speed, 1, 0.005);
    }
  }

  void theStabilityLimitIsSharp() {
    const auto blowsUp = [](const QString& weight) {
      return Trial("pool/weight",
                   quiet + "columns=40&rows=40&friction=0.1&start_depth=1&spread=0&weight=" + weight)
          .blowUpWithin(1500)
          .has_value();
    };
    // 8c/m + 2f reaches 4 at m = 0.1684.
    QVERIFY(!blowsUp("0.169"));
    QVERIFY(blowsUp("0.167"));
  }

  void aWeightOfZeroIsExplained() {
    Trial trial("pool/weight", "columns=8&rows=8", nullptr, {{"weights", noise(8, 8, 1, 0, 0)}});
    QVERIFY(trial.blowUpWithin(2));
    QVERIFY(trial.lesson().whyBlownUp(trial.state(0)).contains("zero"));
  }

  void anExciterFollowsItsOwnSineUntilReleased() {
    const QString items = "columns=21&rows=21&exciters=1&exciters_span=0&pick=220&release=425";
    for (const auto& [tuning, gain, pitch] : {std::tuple("", 1.0, 1.0), {"&do=0:tune:0,2,0.5", 2, 0.5}}) {
      Trial trial("pool/exciters", items + tuning);
      const auto sine = [amplitude = gain * 0.25, frequency = pitch * 0.2](int n) {
        return amplitude * std::min(n / 40.0, 1.0) * std::sin(frequency * n);
      };
      for (Frame n = 0; n <= 425; ++n) VERIFY_NEAR(trial.at(n, "height"), sine(n), 1e-11);
      QVERIFY(std::abs(trial.at(440, "height") - sine(440)) > 1e-3);
      QCOMPARE(trial.at(600, "added"), trial.at(425, "added"));
    }
  }

  void excitersCanBePlacedAndDragged() {
    const QString items = "columns=21&rows=21&exciters=0&do=0:pointer:4,5,1&do=1:pointer:4,5,0&";
    const double swing = 0.25 * std::sin(0.2 * 70);
    VERIFY_NEAR(Trial("pool/exciters", items + "pick=109").at(70, "height"), swing, 1e-12);
    Trial dragged("pool/exciters", items + "do=50:pointer:5,5,1&do=51:pointer:15,10,1&do=52:pointer:15,10,0");
    VERIFY_NEAR(dragged.field(70, "height").values[225], swing, 1e-12);
    QVERIFY(std::abs(dragged.field(70, "height").values[109] - swing) > 0.05);
  }

  void aStrokePaintsAndASecondRubsOut() {
    Trial trial("pool/weight",
                quiet +
                    "columns=30&rows=30&do=0:pointer:5,5,1&do=1:pointer:25,5,1&do=2:pointer:25,5,0&"
                    "do=3:pointer:15,5,1");
    const auto weight = [&](Frame frame, int i, int j) {
      return trial.field(frame, "weights").values[i + 30 * j];
    };
    QCOMPARE(weight(2, 15, 5), 4);
    QCOMPARE(weight(2, 15, 15), 1);
    QCOMPARE(weight(3, 15, 5), 1);
    QCOMPARE(weight(3, 22, 5), 4);
  }

  void rainFallsAtItsRateAndKeepsTheLevel() {
    Trial trial("pool/rain", "columns=24&rows=24&region=disc");
    const std::vector<double> added = trial.over(0, 10000, "added");
    int drops = 0;
    for (int frame = 1; frame < sizeOf(added); ++frame) drops += added[frame] != added[frame - 1] ? 1 : 0;
    VERIFY_NEAR(drops, 300, 50);
    VERIFY_NEAR(trial.at(10000, "level"), 0, 1e-12);
    QCOMPARE(Trial("pool/rain", "columns=24&rows=24&rain=off").at(500, "energy"), 0);
  }
};

QTEST_GUILESS_MAIN(PoolRunsTest)
#include "pool_runs_test.moc"
