#include <algorithm>

#include "core/metal/metal.h"
#include "core/sim/model_simulation.h"
#include "tests/support/trial.h"

using namespace spindrift;
using namespace spindrift::metal;

namespace {

const QString fieldPage = "metal/field";
const QString blocksPage = "metal/blocks";
const QString springsPage = "metal/springs";
const QString pushPage = "metal/push";
const QString colourPage = "metal/colour";
const QString highlightsPage = "metal/highlights";

Metal modelAt(Trial& trial, Frame frame) {
  return modelOf<Metal>(trial.state(frame));
}

Metal modelAfter(const QString& page, const QString& link, Frame frame) {
  Trial trial = Trial::following(page, link);
  return modelAt(trial, frame);
}

double percentInside(const Balls& balls) {
  Blocks blocks{2, SampleAt::Centre};
  sampleBlocks(balls, blocks);
  return 100 * double(std::ranges::count(blocks.inside, 1)) / sizeOf(blocks.inside);
}

// How many frames after `from` the series last lies beyond ±`bound`, plus one.
double framesToSettle(Trial& trial, Frame from, const std::string& series, double bound) {
  std::vector<double> values = trial.over(from, from + 1500, series);
  while (!values.empty() && std::abs(values.back()) <= bound) values.pop_back();
  return sizeOf(values);
}

// The middle of a triangle of rest places, beside the central point.
const Xy gap = worldCentre + Xy(20, 20 / std::sqrt(3));

}  // namespace

class MetalPagesTest : public QObject {
  Q_OBJECT

 private slots:
  void fieldMerges() {
    Trial approach = Trial::following(fieldPage, "Send two balls towards each other");
    Frame merged = 0;
    while (approach.at(merged, "height") <= 1) ++merged;
    VERIFY_NEAR(approach.at(merged, "distance"), 113.1, 0.8);
  }

  void fieldFloods() {
    const double usual = percentInside(modelAfter(fieldPage, "Raise it", 0).balls);
    QVERIFY(percentInside(modelAfter(fieldPage, "lower it", 0).balls) > 5 * usual);
    const Balls crowd = modelAfter(fieldPage, "Crowd in 24 of them", 0).balls;
    QUOTES(fieldPage, "30% of the world",
           100 * crowd.size() * std::numbers::pi * crowd.radius * crowd.radius / (800 * 500));
    QUOTES(fieldPage, "floods 56%", percentInside(crowd));
  }

  void blocksTradeWorkForError() {
    const double every = Trial::following(blocksPage, "Ask every pixel").at(1, "evaluations");
    Trial doubling = Trial::following(blocksPage, "Double the size every second");
    for (Frame frame = 61; frame < 360; frame += 60)
      QVERIFY(doubling.at(frame, "wrong") > doubling.at(frame - 1, "wrong"));
    QVERIFY(every - doubling.at(61, "evaluations") > doubling.at(61, "evaluations"));
  }

  void smallDropsBlink() {
    Trial trial = Trial::following(blocksPage, "Make the drops smaller than the blocks");
    double shown = 0;
    for (Frame frame = 0; frame < 600; frame += 6) {
      const Metal m = modelAt(trial, frame);
      for (const Xy ball : m.balls.position) shown += m.blocks.shows(ball) ? 1.0 / (100 * m.count) : 0;
    }
    QVERIFY(shown > 0.1 && shown < 0.5);
    QVERIFY(std::ranges::max(trial.over(0, 600, "wrong")) < 2);
  }

  void springsOnlyImitateALiquid() {
    QVERIFY(Trial(fieldPage, "layout=row&count=2&gap=40&radius=13").at(0, "height") < 1);
    Trial pulled = Trial::following(springsPage, "Pull out the middle point");
    QCOMPARE(std::ranges::max(pulled.over(0, 400, "strays")), 1.0);
    QCOMPARE(pulled.at(400, "strays"), 0.0);
    Trial square = Trial::following(springsPage, "Switch to a square grid");
    QVERIFY(square.at(41, "strays") > 40 && square.at(400, "strays") == 0);
    const Balls shoved = modelAfter(springsPage, "Cut the springs and shove the whole sheet", 400).balls;
    QUOTES(springsPage, "after 92 units", shoved.position[0].x - shoved.rest[0].x);
    VERIFY_NEAR(kineticEnergy(shoved), 0, 1e-12);
  }

  void springsHaveALimit() {
    Trial below = Trial::following(springsPage, "a spring of 4.15");
    QUOTES(springsPage, "limit is 4.17", below.lesson().stability(below.state(0))->limit);
    QVERIFY(below.at(3, "height") * below.at(4, "height") < 0);
    QVERIFY(below.at(400, "energy") < 1e-6);
    QVERIFY(Trial::following(springsPage, "4.2").blowUpWithin(200));
  }

  void thePushTearsAndTheSpringsHeal() {
    Trial left = Trial::following(pushPage, "Take the pointer away");
    QUOTES(pushPage, "87 frames later", framesToSettle(left, 120, "strays", 0));
    QVERIFY(Trial::following(pushPage, "Stiffen the springs tenfold").at(400, "pointer_field") > 1);
    QVERIFY(Trial::following(pushPage, "reverse the push").at(150, "pointer_field") > 3);
  }

  void aPointUnderThePointerBalances() {
    const Balls plugged = modelAfter(pushPage, "Put the pointer exactly on a point", 400).balls;
    QVERIFY(plugged.position[0] == worldCentre);
    for (int out = 0; out < 100; ++out) QVERIFY(isInside(plugged, worldCentre + Xy(out, 0)));
    Trial missed = Trial::following(pushPage, "Miss by a hundredth");
    VERIFY_NEAR(missed.at(21, "height"), 3 * 0.92, 1e-3);
    QVERIFY(missed.at(400, "pointer_field") < 1);
  }

  // What the pictures show is in tests/gl/metal_gl_test.cpp.
  void theFieldIsABedOfSpikes() {
    const Balls sheet = modelAfter(colourPage, "Lower the gain", 0).balls;
    QUOTES(colourPage, "reaches 1,691", fieldAt(sheet, worldCentre));
    QUOTES(colourPage, "only 2.1", fieldAt(sheet, gap));
    QVERIFY(!isInside(modelAfter(colourPage, "Lift the threshold above them", 0).balls, gap));
  }

  void eachLiquidHasItsFeel() {
    for (const auto& [link, words, overshoots] :
         {std::tuple{"Water", "takes 312 frames", true}, std::tuple{"Mercury", "in 112 frames", true},
          std::tuple{"Honey", "in 743 frames", false}}) {
      Trial trial = Trial::following(highlightsPage, link);
      QUOTES(highlightsPage, words, framesToSettle(trial, 90, "height", 1));
      QCOMPARE(std::ranges::min(trial.over(90, 1000, "height")) < 0, overshoots);
    }
  }
};

QTEST_GUILESS_MAIN(MetalPagesTest)
#include "metal_pages_test.moc"
