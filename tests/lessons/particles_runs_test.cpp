#include "tests/support/particle_checks.h"

using namespace spindrift;
using namespace spindrift::particles;

namespace {

const QString weightless = "gravity=0&nudge=0&start_speed=0&";

Trial placed(const QString& lesson, const QString& items, const std::vector<double>& position,
             std::vector<double> velocity = {}) {
  const int count = sizeOf(position) / 2;
  velocity.resize(position.size());
  return Trial("particles/" + lesson, items + QString("&count=%1").arg(count), nullptr,
               {{"position", {count, 2, position}}, {"velocity", {count, 2, velocity}}});
}

// The pointer darts about, and now and then everything is flung.
QString stirring(int seed, Frame frames) {
  QString items;
  for (Frame frame = 0; frame < frames; frame += 12) {
    const Vec2 at = 0.45F * Dice{std::uint64_t(seed), frame}.inDisc(0);
    items += QString("&do=%1:pointer:%2,%3,1").arg(frame).arg(at.x).arg(at.y);
    if (frame % 96 == 0) items += QString("&do=%1:shove:%2,%3").arg(frame).arg(at.y * float(seed)).arg(at.x);
  }
  return items;
}

float topBetween(const Water& water, float left, float right) {
  float top = -1;
  for (const Vec2 p : water.particles.position)
    if (p.x >= left && p.x < right) top = std::max(top, p.y);
  return top;
}

}  // namespace

class ParticlesRunsTest : public QObject {
  Q_OBJECT

 private slots:
  void fallsAsTheClosedFormSays() {
    Trial trial("particles/forces", "nudge=0&recycle=off");
    for (const int n : {1, 10, 100})
      VERIFY_NEAR(trial.at(0, "height") - trial.at(n, "height"), 0.0008 * n * (n + 1) / 2, 1e-5);
  }

  void pointerPushesOnlyWithinItsRange() {
    Trial trial = placed("forces", "gravity=0&nudge=0&do=0:pointer:0,0,0&do=1:leave", {0.1, 0.1, 0.23, 0});
    const Table velocity = trial.field(5, "velocity");
    VERIFY_NEAR(velocity.values[0], 0.002, 1e-8);
    VERIFY_NEAR(velocity.values[1], 0.002, 1e-8);
    QCOMPARE(velocity.values[2], 0.0);
  }

  void wallReturnsTheNormalPart() {
    for (const auto& [rebound, along] : {std::pair{"normal", 0.01}, std::pair{"both", -0.003}}) {
      Trial trial = placed("bowl", weightless + "rebound=" + rebound, {0.39, -0.01}, {0.02, 0.01});
      VERIFY_NEAR(trial.field(1, "position").values[0], 0.4, 1e-7);
      VERIFY_NEAR(trial.field(1, "velocity").values[0], -0.006, 1e-8);
      VERIFY_NEAR(trial.field(1, "velocity").values[1], along, 1e-8);
    }
  }

  void aPairRelaxesAsWorkedByHand() {
    double distance = 0.02;
    for (int side = 0; side < 2; ++side) {
      const double q = 1 - distance / 0.08;
      distance += 0.004 * (q * q - 1) * q + 0.01 * q * q * q * q * q;
    }
    Trial trial = placed("pressure", weightless + "viscosity=0", {-0.01, 0, 0.01, 0});
    VERIFY_NEAR(trial.field(1, "position").values[2], distance / 2, 1e-8);
    VERIFY_NEAR(trial.field(1, "velocity").values[0], 0.01 - distance / 2, 1e-8);
  }

  void viscositySlowsOnlyAnApproach() {
    for (const auto& [speed, after] : {std::pair{0.001, 0.0009}, std::pair{-0.001, -0.001}}) {
      Trial trial = placed("pressure", weightless + "stiffness=0&near_stiffness=0", {-0.02, 0, 0.02, 0},
                           {speed, 0, -speed, 0});
      VERIFY_NEAR(trial.field(1, "velocity").values[0], after, 1e-8);
    }
  }

  void keepsMomentumAwayFromTheWall() {
    Trial trial("particles/pressure", weightless + "count=30&start_radius=0.15&scatter=0.002");
    const auto momentum = [&](Frame frame) {
      const auto& velocity = waterAt(trial, frame).particles.velocity;
      return std::accumulate(velocity.begin(), velocity.end(), Vec2(0));
    };
    const Vec2 before = momentum(0);
    VERIFY_NEAR(glm::distance(momentum(6), before), 0, 1e-6);
  }

  void comesToRestLevel_data() {
    QTest::addColumn<QString>("items");
    for (const char* items : {"start_speed=0.01", "start_speed=-0.04", "start_radius=0"})
      QTest::newRow(items) << items;
  }
  void comesToRestLevel() {
    QFETCH(const QString, items);
    Trial trial("particles/harbour", "nudge=0&" + items);
    VERIFY_NEAR(driftAfter(trial, 3000), 0, 0.002);
    VERIFY_NEAR(trial.at(3000, "height"), -0.05, 0.005);
    VERIFY_NEAR(trial.at(3000, "tilt"), 0, 1);
    QVERIFY(trial.at(3000, "gap") > 0.03);
    const Water& water = waterAt(trial, 3000);
    VERIFY_NEAR(water.lastBracket(-0.25F).middle(), water.lastBracket(0.25F).middle(), 0.005);
    for (const float left : {-0.3F, 0.1F})
      VERIFY_NEAR(topBetween(water, left, left + 0.2F), topBetween(water, -0.1F, 0.1F), 0.02);
  }

  void staysCalmAtEveryCornerOfItsRange() {
    for (int corner = 0; corner < 32; ++corner) {
      const auto end = [&](int bit, double low, double high) {
        return (corner >> bit) % 2 == 0 ? low : high;
      };
      const QString items = QString("nudge=0&stiffness=%1&near_stiffness=%2&gravity=%3&rest=%4&reach=%5")
                                .arg(end(0, 0.002, 0.008))
                                .arg(end(1, 0.005, 0.02))
                                .arg(end(2, 0.0002, 0.0016))
                                .arg(end(3, 0, 2))
                                .arg(end(4, 0.06, 0.1));
      Trial trial("particles/harbour", "start_speed=0&" + items);
      const double speed = std::sqrt(2 * trial.at(600, "kinetic") / 100);
      QVERIFY2(speed < 0.003, qPrintable(items + ": " + QString::number(speed)));
    }
  }

  void stirringLosesNeitherWaterNorBoat() {
    for (int seed = 0; seed < 8; ++seed) {
      const QString rebound = seed % 2 == 0 ? "normal" : "both";
      Trial trial("particles/harbour", "push=0.05&rebound=" + rebound + stirring(seed, 500));
      QVERIFY(std::ranges::max(trial.over(0, 500, "farthest")) <= 0.4 + 1e-6);
      const auto boat = trial.over(0, 500, "boat_height");
      QVERIFY(largestJump(boat) <= 0.012 + 1e-6);
      QVERIFY(std::ranges::min(boat) > -0.371 && std::ranges::max(boat) < 0.281);
    }
  }

  void bisectionFindsALoneBallsEdge() {
    const double edge = 0.1 + std::sqrt(0.025 * 0.025 - 0.0001);
    for (const int rounds : {0, 5, 20}) {
      Trial trial = placed("waterline", weightless + QString("rounds=%1").arg(rounds), {0, 0.1});
      const double interval = 0.8 / scanSteps / std::pow(2, rounds);
      for (const Frame frame : {0, 1}) {
        VERIFY_NEAR(trial.at(frame, "interval"), interval, 3e-8);
        VERIFY_NEAR(trial.at(frame, "height"), edge, interval / 2 + 3e-8);
      }
    }
  }

  void scanTakesTheLongestRun() {
    const std::vector<double> sprayStackSpray{0, 0.3, 0, -0.1, 0, -0.07, 0, -0.04, 0, -0.33};
    VERIFY_NEAR(placed("waterline", "rounds=20", sprayStackSpray).at(0, "height"), -0.012, 0.005);
    VERIFY_NEAR(placed("waterline", "rounds=20", {0.3, 0}).at(0, "height"), -0.4, 1e-7);
    VERIFY_NEAR(Trial("particles/waterline", "radius=0.08").at(0, "height"), 0.4, 1e-7);
  }

  void pinnedBoatTakesTheWatersSlope() {
    Trial trial("particles/boat", "preset=classic");
    const Water& water = waterAt(trial, 110);
    const float rise = water.lastBracket(0.06F).middle() - water.lastBracket(-0.06F).middle();
    QVERIFY(std::abs(rise) > 0.02);
    VERIFY_NEAR(water.boat.tilt, std::atan2(rise, 0.12), 1e-6);
    VERIFY_NEAR(water.field().at({0, water.boat.height}), 1, 1e-5);
  }

  void aPuffFollowsItsClosedForm() {
    Trial trial("particles/smoke", "puff_chance=1&at=1:puff_chance=0");
    const Vec2 born = waterAt(trial, 1).puffs.at(0).position;
    QVERIFY(glm::distance(born, waterAt(trial, 1).boat.toWorld(chimneyTop)) <= 0.005);
    const Puff puff = waterAt(trial, 51).puffs.at(0);
    VERIFY_NEAR(puff.position.x - born.x, -0.002 * 50 - 0.00005 * 50 * 51 / 2, 1e-5);
    VERIFY_NEAR(puff.position.y - born.y, 0.004 * 50 + 0.00008 * 50 * 51 / 2, 1e-5);
    VERIFY_NEAR(puff.alpha, 0.4, 1e-5);
    VERIFY_NEAR(puff.size, 0.027, 1e-5);
    QVERIFY(trial.at(100, "puffs") == 1 && trial.at(102, "puffs") == 0);
  }

  void gridCostGrowsLinearly() {
    const auto testsEach = [](int count) {
      // Finer water is slower, so each is measured at the same stage of its fall.
      const Frame frame = nearestInt(70 * std::sqrt(count / 100.0));
      Trial trial("particles/harbour", QString("count=%1").arg(count));
      return meanOf(trial.over(frame / 2, frame, "pair_tests")) / count;
    };
    const double few = testsEach(400);
    for (const int count : {1200, 4000}) VERIFY_NEAR(testsEach(count) / few, 1, 0.2);
  }

  void changingTheCountKeepsTheWater() {
    Trial trial("particles/harbour", "nudge=0&start_speed=0&at=300:count=900&at=400:count=100");
    QVERIFY(std::ranges::max(trial.over(299, 460, "farthest")) <= 0.4 + 1e-6);
    for (const Frame frame : {301, 700}) VERIFY_NEAR(trial.at(frame, "height"), -0.05, 0.02);
  }
};

QTEST_GUILESS_MAIN(ParticlesRunsTest)
#include "particles_runs_test.moc"
