#include <algorithm>

#include "tests/support/trial.h"

using namespace spindrift;

namespace {

const QString grid = "pool/grid";
const QString exciters = "pool/exciters";
const QString edges = "pool/edges";
const QString weight = "pool/weight";
const QString rain = "pool/rain";

double swing(Trial& trial, Frame from, Frame to) {
  const auto [low, high] = std::ranges::minmax(trial.over(from, to, "height"));
  return (high - low) / 2;
}

// Twice the mean distance between the places where a row crosses zero.
double wavelength(const Table& heights, int row, int from, int to) {
  std::vector<double> crossings;
  for (int i = from; i < to; ++i) {
    const double here = heights.values[i + heights.columns * row];
    const double next = heights.values[i + 1 + heights.columns * row];
    if (here * next < 0) crossings.push_back(i + here / (here - next));
  }
  return 2 * (crossings.back() - crossings.front()) / (sizeOf(crossings) - 1);
}

// From 0 for a smooth surface to 4 for a chequerboard.
double roughness(const Table& heights) {
  double steps = 0;
  double total = 0;
  for (int p = 1; p < sizeOf(heights.values); ++p) {
    if (p % heights.columns > 0) steps += std::pow(heights.values[p] - heights.values[p - 1], 2);
    total += std::pow(heights.values[p], 2);
  }
  return steps / total;
}

// How much of the energy is in motion at the stillest moment: nearly none, in a standing wave.
double leastMotion(Trial& trial, Frame from, Frame to) {
  const auto [least, most] = std::ranges::minmax(trial.over(from, to, "kinetic"));
  return least / most;
}

}  // namespace

class PoolPagesTest : public QObject {
  Q_OBJECT

 private slots:
  void gridIgnoresSpacing() {
    QCOMPARE(Trial::following(grid, "halve the spacing").state(99).hash(), Trial(grid).state(99).hash());
  }

  void gridExplodesAsAChequerboard() {
    Trial wild = Trial::following(grid, "Try 0.52");
    QVERIFY(roughness(wild.field(85, "height")) > 3.5);
    QVERIFY(!Trial(grid, "coupling=0.499").blowUpWithin(2000));
  }

  void excitersInterfere() {
    QUOTES(exciters, "8.7 points",
           wavelength(Trial::following(exciters, "a single one").field(200, "height"), 40, 45, 72));
    Trial together = Trial::following(exciters, "two exciters from above");
    Trial inALane(exciters, "pick=3788");
    QVERIFY(swing(inALane, 160, 200) < 0.35 * swing(together, 160, 200));
    Trial opposed = Trial::following(exciters, "Delay one by half a swing");
    QVERIFY(swing(opposed, 0, 300) < 1e-12);

    Trial beating = Trial::following(exciters, "a frequency of its own");
    std::vector<double> swings;
    for (Frame frame = 400; frame < 940; frame += 32) swings.push_back(swing(beating, frame, frame + 32));
    QVERIFY(std::ranges::max(swings) > 2.5 * std::ranges::min(swings));
    QVERIFY(roughness(Trial::following(exciters, "square wave").field(150, "height")) >
            1.1 * roughness(together.field(150, "height")));
    Trial released = Trial::following(exciters, "release them after 425 frames");
    QVERIFY(released.at(900, "energy") < 0.01 * released.at(425, "energy"));
  }

  void excitersTakeBackWhatTheyGive() {
    Trial left = Trial::following(exciters, "Leave them on");
    const double most = std::ranges::max(left.over(0, 6000, "energy"));
    QVERIFY(most < 0.8 && left.at(2800, "added") < 0.5 * left.at(1600, "added"));
    QVERIFY(Trial::following(exciters, "close to one of the pool's own rhythms").at(3000, "energy") >
            10 * most);
    Trial hurried = Trial::following(exciters, "Shake at 1 radian a frame");
    QVERIFY(swing(hurried, 200, 400) < 1e-3);
  }

  void edgesHoldStandingWavesAndDrift() {
    Trial drum = Trial::following(edges, "Shake the middle of a drum");
    QVERIFY2(leastMotion(drum, 1500, 1600) < 0.15,
             qPrintable(QString::number(leastMotion(drum, 1500, 1600))));

    Trial stopped = Trial::following(edges, "Friction");
    VERIFY_NEAR(stopped.at(1500, "level"), stopped.at(1000, "level"), 1e-4);
    QVERIFY(stopped.at(1500, "level") < -0.2);
    VERIFY_NEAR(Trial::following(edges, "a nailed rim").at(1500, "level"), 0, 1e-3);
  }

  void weightSlowsAndBends() {
    Trial even = Trial::following(weight, "an even pool");
    QUOTES(weight, "18 points apart", wavelength(even.field(381, "height"), 35, 10, 85));
    QUOTES(
        weight, "9 points apart",
        wavelength(Trial::following(weight, "Make the eastern half heavy").field(521, "height"), 35, 52, 85));

    // Snell's law turns the waves by 18°, so a row cuts their halved wavelength at a slant.
    const Table bent = Trial::following(weight, "the border is slanted").field(500, "height");
    const double incidence = std::atan(0.7);
    VERIFY_NEAR(wavelength(bent, 45, 48, 75), 8.7 / std::cos(incidence - std::asin(std::sin(incidence) / 2)),
                0.2);
  }

  void weightCanBeTooLight() {
    QVERIFY(!Trial::following(weight, "Set the weight to 0.17").blowUpWithin(1000));
    Trial light = Trial::following(weight, "At 0.15");
    const Frame last = light.blowUpWithin(300).value() - 1;
    const std::vector<double> heights = light.field(last, "height").values;
    QCOMPARE(light.field(last, "weights").values[std::ranges::max_element(heights) - heights.begin()], 1);
  }

  void rainNeedsWideDrops() {
    QVERIFY(roughness(Trial::following(rain, "Let it hit one point").field(400, "height")) >
            8 * roughness(Trial(rain).field(400, "height")));
  }
};

QTEST_GUILESS_MAIN(PoolPagesTest)
#include "pool_pages_test.moc"
