#include "core/particles/fountain.h"

#include <numeric>

#include "core/sim/model_simulation.h"
#include "tests/support/trial.h"

using namespace spindrift;
using namespace spindrift::particles;

namespace {

const Fountain& modelAt(Trial& trial, Frame frame) {
  return ModelSimulation<Fountain>::modelOf(trial.state(frame));
}

Trial run(const QString& items) {
  return Trial("further/fountain", items);
}

}  // namespace

class FountainTest : public QObject {
  Q_OBJECT

 private slots:
  void raysObeySnellsLaw() {
    for (const float tilt : {0.0F, 0.3F, -0.5F})
      for (const float incidence : {0.0F, 0.4F, -0.9F})
        for (const float index : {1.0F, 1.33F, 2.42F}) {
          const Vec2 bent = refracted(direction(tilt + incidence - pi / 2), std::tan(tilt), index, untraced);
          VERIFY_NEAR(glm::length(bent), 1, 1e-6);
          VERIFY_NEAR(angleOf(bent) + pi / 2 - tilt, std::asin(std::sin(incidence) / index), 1e-5);
        }
  }

  // Under a crest of curvature K, rays close in by depth × K × (1 − 1/n).
  void aCrestIsALens() {
    constexpr float depth = -dockFloor;
    constexpr float curvature = 10;
    Fountain lens;
    lens.look.index = 1.33F;
    for (int c = 0; c < surfaceColumns; ++c)
      lens.surface.ripple[c] = -curvature / 2 * std::pow(std::min(std::abs(placeOfColumn(c)), 0.05F), 2.0F);
    const Columns light = lightOnFloor(lens);
    const double middle = std::accumulate(light.begin() + 98, light.begin() + 103, 0.0) / 5;
    VERIFY_NEAR(middle, 1 / (1 - depth * curvature * (1 - 1 / 1.33)), 0.04);
    VERIFY_NEAR(std::accumulate(light.begin() + 10, light.end() - 10, 0.0), surfaceColumns - 20, 1e-3);
    lens.look.index = 1;
    VERIFY_NEAR(std::ranges::max(lightOnFloor(lens)), 1, 1e-3);
    // Unbent light is even at a slant too, here behind the flank that faces the moon.
    lens.look.moon = 40;
    const Columns slanted = lightOnFloor(lens);
    VERIFY_NEAR(std::accumulate(slanted.begin() + 119, slanted.begin() + 128, 0.0) / 9, 1, 0.05);
  }

  void aRippleRingsAsAModeOfTheChain() {
    const RippleRule rule{.coupling = 0.25F};
    const double q = pi * 20.0 / surfaceColumns;
    Surface surface;
    for (int c = 0; c < surfaceColumns; ++c) surface.rippleSpeed[c] = float(std::cos(q * (c + 0.5)));
    const double turn = std::acos(1 - (rule.elasticity + 2 * rule.coupling * (1 - std::cos(q))) / 2);
    for (int n = 1; n <= 200; ++n) {
      stepRipples(surface, rule, untraced);
      VERIFY_NEAR(surface.ripple[0], std::cos(q / 2) * std::sin(n * turn) / std::sin(turn), 1e-3);
    }
  }

  void ripplesBlowUpOnlyBeyondTheirLimit() {
    QVERIFY(!run("coupling=0.98").blowUpWithin(400));
    QVERIFY(run("coupling=1.02").blowUpWithin(400));
  }

  void ripplesNeverMoveAParticle() {
    QVERIFY(run("splash=0").field(200, "position") == run("splash=0.05").field(200, "position"));
  }

  void stillWaterIsLevelAndJustCoversItsParticles() {
    Trial still = run("jets=0&boats=0");
    const Fountain& model = modelAt(still, 900);
    const auto [lowest, highest] = std::ranges::minmax(model.surface.level);
    QVERIFY2(highest - lowest < 0.008, qPrintable(QString::number(highest - lowest)));
    const float top = std::ranges::max(model.particles.position, {}, [](Vec2 p) { return p.y; }).y;
    VERIFY_NEAR(top, (lowest + highest) / 2, 0.008);
    QCOMPARE(still.at(900, "spray"), 0);
  }

  void aJetRisesAsAStoneWould() {
    for (const double speed : {0.008, 0.012}) {
      const auto heights = run(QString("preset=geyser&jet_speed=%1").arg(speed)).over(0, 90, "jet_height");
      // The first frame's move comes before any gravity, and the nozzle scatters speeds by 0.00012.
      const auto stone = [](double v) { return v * v / (2 * 0.00015) + v / 2; };
      QVERIFY(std::ranges::max(heights) > stone(speed));
      QVERIFY(std::ranges::max(heights) < stone(speed + 0.00012) + 1e-4);
    }
  }

  void anAimedJetPeaksAtThePointer() {
    Trial aimed = run("jets=1&do=0:pointer:0.18,0.25,1");
    const auto& position = modelAt(aimed, 300).particles.position;
    const Vec2 top = std::ranges::max(position, {}, [](Vec2 p) { return p.y; });
    VERIFY_NEAR(top.x, 0.18, 0.03);
    VERIFY_NEAR(top.y, 0.25, 0.015);
  }

  void boatsStayAfloatAndWaterStaysIn() {
    Trial gala = run("preset=gala&boats=6&do=300:shove:0.004,0.002");
    for (Frame frame = 100; frame <= 3000; frame += 100) {
      const Fountain& model = modelAt(gala, frame);
      for (const Vec2 p : model.particles.position) QVERIFY(dock.bounds().grown(1e-6F).contains(p));
      for (const Vessel& boat : model.boats)
        VERIFY_NEAR(boat.position.y, model.surface.heightAt(boat.position.x), 0.02);
    }
  }
};

QTEST_GUILESS_MAIN(FountainTest)
#include "fountain_test.moc"
