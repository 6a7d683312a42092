#include <set>

#include "lessons/chapters/catalog.h"
#include "lessons/course/input/names.h"
#include "lessons/course/pages/outline.h"
#include "lessons/kit/sources.h"
#include "tests/support/particle_checks.h"

using namespace spindrift;
using namespace spindrift::particles;

namespace {

Trial followed(const char* lesson, const char* words) {
  return Trial::following(QString("particles/") + lesson, words);
}

// The ghost that the link with these words runs.
Trial ghostOf(const char* lesson, const char* words) {
  const QString id = QString("particles/") + lesson;
  for (const PageLink& link : linksIn(pageOf(lessonNamed(id))))
    if (link.text == words) return Trial(id, link.url.section(':', 1).remove("ghost="));
  throw std::logic_error(std::string("no link ") + words);
}

double twitching(Trial trial) {
  const auto tilt = trial.over(600, 900, "tilt");
  double sum = 0;
  for (int i = 2; i < sizeOf(tilt); ++i) sum += std::abs(tilt[i] - 2 * tilt[i - 1] + tilt[i - 2]);
  return sum;
}

}  // namespace

// What the pages say about pictures is in tests/gl/particles_gl_test.cpp.
class ParticlesPagesTest : public QObject {
  Q_OBJECT

 private slots:
  void freeFall() {
    Trial drop = followed("forces", "Drop the whole cloud");
    VERIFY_NEAR(drop.at(60, "kinetic") / (drop.at(0, "potential") - drop.at(60, "potential")), 0.98, 0.01);
    Trial lost = followed("forces", "Stop recycling");
    for (const Vec2 p : waterAt(lost, 60).particles.position) QVERIFY(p.y < -0.55);
  }

  void nudgesHeatAndThePointerSwings() {
    Trial heat = followed("forces", "Switch gravity off");
    VERIFY_NEAR(heat.at(800, "kinetic") / heat.at(200, "kinetic"), 4, 1.3);
    Trial spring = followed("forces", "Reverse the push");
    const auto kinetic = spring.over(1, 55, "kinetic");
    QVERIFY(kinetic[49] < 0.02 * std::ranges::max(kinetic));
  }

  void walls() {
    const auto left = [](Trial trial, Frame frame) {
      return 100 * trial.at(frame, "energy") / trial.at(0, "energy");
    };
    QVERIFY(left(followed("bowl", "With rubber"), 150) > 2 * left(Trial("particles/bowl"), 150));
    QVERIFY(std::ranges::max(followed("bowl", "Hurl everything at the wall").over(0, 60, "farthest")) <
            0.40001);
    Trial calm = followed("bowl", "let things calm down");
    for (const Vec2 p : waterAt(calm, 1200).particles.position) QVERIFY(p.y < -0.37);
  }

  void pressureMakesALiquid() {
    for (const char* words : {"Turn the nudges off", "Start them all on one spot"}) {
      Trial trial = followed("pressure", words);
      VERIFY_NEAR(driftAfter(trial, 2400), 0, 0.003);
    }
    QVERIFY(followed("pressure", "Raise that density and remove gravity").at(300, "farthest") < 0.33);
    QVERIFY(followed("pressure", "At a rest density of zero").at(300, "gap") > 0.05);
  }

  void pressureBroken() {
    Trial restless = followed("pressure", "Keep pressure from reaching the velocity");
    QVERIFY(driftAfter(restless, 2400) > 0.1);
    Trial weak = followed("pressure", "Forget to make the offset a unit vector");
    const auto onWall = [](Vec2 p) { return glm::length(p) > 0.37F; };
    QVERIFY(std::ranges::count_if(waterAt(weak, 900).particles.position, onWall) > 60);
  }

  void bisection() {
    for (int round = 0; round <= 7; ++round) {
      Trial stepwise("particles/waterline", QString("nudge=0&rounds=%1").arg(round));
      VERIFY_NEAR(stepwise.at(60 * round + 30, "interval") * std::pow(2, round), 0.8 / 24, 1e-5);
    }
    const auto stairs = followed("waterline", "With two rounds").over(100, 600, "height");
    QVERIFY(std::set(stairs.begin(), stairs.end()).size() < 12);
  }

  void restingWaterline() {
    Trial rest = followed("waterline", "Let the water rest");
    Trial small = followed("waterline", "Draw smaller balls");
    QVERIFY(rest.field(1500, "position") == small.field(1500, "position"));
    QVERIFY(waterAt(rest, 1500).lastBracket(0.3F).middle() < -0.065);
  }

  void badBrackets() {
    VERIFY_NEAR(followed("waterline", "Float a drop above the centre").at(110, "height"), -0.4, 1e-5);
    QVERIFY(ghostOf("waterline", "Float a drop above the centre").at(110, "height") > 0.25);
    Trial dry = followed("waterline", "Let the drop drift sideways");
    QVERIFY(!waterAt(dry, 110).soundings.centre.holdsSurface());
    VERIFY_NEAR(dry.at(110, "height"), -0.4, 1e-7);
  }

  void boat() {
    QVERIFY(twitching(followed("boat", "a narrow one")) > 2 * twitching(ghostOf("boat", "a narrow one")));
    QUOTES("particles/boat", "leaps 0.40",
           largestJump(followed("boat", "Pin the boat to the waterline").over(180, 400, "boat_height")));
    QUOTES("particles/boat", "more than 0.012",
           largestJump(followed("boat", "Give it a top speed").over(180, 400, "boat_height")));
  }

  void smoke() {
    const double usual = meanOf(followed("smoke", "it hovers").over(200, 4000, "puffs"));
    VERIFY_NEAR(meanOf(followed("smoke", "Double the fade").over(200, 4000, "puffs")) / usual, 0.5, 0.02);
    Trial signalling = followed("smoke", "Ask for one in every frame");
    QVERIFY(waterAt(signalling, 90).puffs.back().alpha < 0.4);
    Trial astray = followed("smoke", "Forget to rotate the chimney");
    int leaning = 0;
    for (Frame frame = 0; frame < 400; ++frame) {
      const Water& water = waterAt(astray, frame);
      if (std::abs(water.boat.tilt) < 0.2) continue;
      ++leaning;
      QVERIFY(glm::distance(sourceOf(water.boat, water.smoke), water.boat.toWorld(chimneyTop)) > 0.02);
    }
    QVERIFY(leaning > 100);
  }

  void searches() {
    QCOMPARE(followed("harbour", "Show the grid").state(400).hash(),
             followed("harbour", "Test all pairs instead").state(400).hash());
    QVERIFY(followed("harbour", "Widen the interaction radius").at(300, "pair_tests") > 9900 / 5.0);
  }
};

QTEST_GUILESS_MAIN(ParticlesPagesTest)
#include "particles_pages_test.moc"
