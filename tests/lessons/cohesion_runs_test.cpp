#include "core/metal/mercury.h"
#include "core/metal/relief.h"
#include "core/sim/model_simulation.h"
#include "tests/support/trial.h"

using namespace spindrift;
using namespace spindrift::metal;

namespace {

// Nothing acts from outside.
Trial alone(const QString& items) {
  return Trial("further/cohesion", "autoplay=off&hollow=0&drag=0&heat=0&" + items);
}

const Particles& particlesAt(Trial& trial, Frame frame) {
  return modelOf<Mercury>(trial.state(frame)).particles;
}

// Of a disc with the same second moment.
double radiusOf(const Particles& drop) {
  const Spread spread = spreadOf(drop.position);
  return std::sqrt(2 * (spread.xx + spread.yy));
}

// How far the outermost particle lies beyond that disc, as a ratio: √1.5 for a square, 1 for a circle.
double cornerOf(const Particles& drop) {
  Vec2 centre(0);
  for (const Vec2 p : drop.position) centre += p / float(drop.size());
  float farthest = 0;
  for (const Vec2 p : drop.position) farthest = std::max(farthest, glm::distance(p, centre));
  return farthest / radiusOf(drop);
}

// Let go at its widest, a drop is at its tallest after half a wobble.
double wobblePeriod(Trial& trial) {
  const auto stretch = trial.over(0, 300, "stretch");
  return 2.0 * double(std::ranges::min_element(stretch) - stretch.begin());
}

}  // namespace

class CohesionRunsTest : public QObject {
  Q_OBJECT

 private slots:
  void aMergerKeepsMomentumAndSpin() {
    Trial merger = alone("figure=pair&count=200");
    const Particles& after = particlesAt(merger, 400);
    glm::dvec2 momentum(0);
    double spin = 0;
    for (int i = 0; i < after.size(); ++i) {
      momentum += after.velocity[i];
      spin += glm::dot(turnedLeft(after.position[i]), after.velocity[i]);
    }
    VERIFY_NEAR(glm::length(momentum), 0, 1e-6);
    VERIFY_NEAR(spin, 0, 1e-6);
  }

  void onlyViscosityTakesEnergy() {
    Trial free = alone("figure=oval&count=200&viscosity=0");
    const double bound = std::abs(free.at(0, "energy"));
    for (const double energy : free.over(0, 600, "energy"))
      VERIFY_NEAR(energy, free.at(0, "energy"), 0.005 * bound);
    Trial viscous = alone("figure=oval&count=200");
    QVERIFY(viscous.at(600, "energy") < viscous.at(0, "energy") - 0.02 * bound);
  }

  void aSquareRoundsOffOnlyWithCohesion() {
    Trial liquid = alone("figure=square");
    Trial loose = alone("figure=square&cohesion=0&stiffness=0");
    VERIFY_NEAR(cornerOf(particlesAt(loose, 900)), std::sqrt(1.5) * 19 / 20, 0.02);
    VERIFY_NEAR(cornerOf(particlesAt(liquid, 900)), 1, 0.06);
  }

  void twoDropsBecomeOneRoundOne() {
    Trial merger = alone("figure=pair&count=300");
    QVERIFY(merger.at(0, "roundness") < 0.5);
    QCOMPARE(merger.at(1200, "drops"), 1);
    QVERIFY(merger.at(1200, "roundness") > 0.93);
  }

  void dropsAreCounted() { QCOMPARE(alone("count=200").at(0, "drops"), 9); }

  // Rayleigh's drop in two dimensions has ω² = 6σ/(ρa³). Parting an even liquid against this pull
  // takes σ = ρ²cL⁴/60 for each new edge. That holds for a continuum, so a drop of
  // more particles must come closer to it.
  void aDropWobblesAtRayleighsRate() {
    double error = 1;
    for (const int count : {100, 200, 400}) {
      Trial drop = alone(QString("figure=oval&viscosity=0.03&count=%1").arg(count));
      const double period = wobblePeriod(drop);
      const double radius = radiusOf(particlesAt(drop, 1000));
      const double density = count / (pi * radius * radius);
      const double tension = density * density * 0.0003 * std::pow(0.07, 4) / 60;
      const double rayleigh = 2 * pi * std::sqrt(density * std::pow(radius, 3) / (6 * tension));
      qInfo("%d particles: %.0f frames, against %.0f", count, period, rayleigh);
      QVERIFY(std::abs(period / rayleigh - 1) < error);
      error = std::abs(period / rayleigh - 1);
    }
    QVERIFY(error < 0.15);
  }

  void theDrawnDropHasTheLiquidsSize() {
    Trial drop = alone("figure=oval");
    const Particles& settled = particlesAt(drop, 900);
    const Relief relief = reliefOf(settled.position, tray.bounds());
    const auto wet = std::ranges::count_if(relief.cells, [](glm::vec4 cell) { return cell.x > 0; });
    VERIFY_NEAR(reliefCell * std::sqrt(double(wet) / pi), radiusOf(settled), spacing);
  }
};

QTEST_GUILESS_MAIN(CohesionRunsTest)
#include "cohesion_runs_test.moc"
