#include <numeric>
#include <set>

#include "core/fluid/drift.h"
#include "core/sim/model_simulation.h"
#include "tests/support/trial.h"

using namespace spindrift;

namespace {

const Drift& modelAt(Trial& trial, Frame frame) {
  return ModelSimulation<Drift>::modelOf(trial.state(frame));
}

double meanOf(const std::vector<double>& values) {
  return std::reduce(values.begin(), values.end()) / double(values.size());
}

// Within `radius` of `centre`; by default, anywhere.
float topSpeed(const Drift& model, Vec2 centre = {}, float radius = 1000) {
  float top = 0;
  for (int j = 1; j <= model.rows; ++j)
    for (int i = 1; i <= model.columns; ++i)
      if (glm::distance(Vec2(i, j), centre) <= radius)
        top = std::max(top, glm::length(model.fluid.velocity.at(i, j)));
  return top;
}

// The mean cosine of the angle between a cell's vector and the one to its right.
double agreement(const Drift& model) {
  const Velocity& v = model.fluid.velocity;
  std::vector<double> cosines;
  for (int j = 1; j <= model.rows; ++j)
    for (int i = 1; i < model.columns; ++i)
      cosines.push_back(glm::dot(unit(v.at(i, j)), unit(v.at(i + 1, j))));
  return meanOf(cosines);
}

// How many squares of 3 × 3 cells hold a tracer.
int squaresWithTracers(const Drift& model) {
  std::set<std::pair<int, int>> squares;
  for (const Tracer& tracer : model.tracers.all)
    squares.emplace(int(tracer.position.x / 3), int(tracer.position.y / 3));
  return int(squares.size());
}

int linesAgainstTheCurrent(const Drift& model) {
  return int(std::ranges::count_if(model.lines.all, [&](const Line& line) {
    const Vec2 flow = model.fluid.velocity.sample(line.anchor);
    return glm::length(flow) > 2 && glm::dot(flow, line.eased) < 0;
  }));
}

int linesLikeTheNext(const Drift& model) {
  int count = 0;
  for (int k = 1; k < sizeOf(model.lines.all); ++k)
    if (glm::distance(model.lines.all[k].eased, model.lines.all[k - 1].eased) < 1e-5F) ++count;
  return count;
}

}  // namespace

// The figures and claims of the Drift chapter's pages, measured by following their links.
class DriftPagesTest : public QObject {
  Q_OBJECT

 private slots:
  void lines() {
    const QString page = "drift/lines";
    Trial turned = Trial::following(page, "Turn every line to 30° and make it two cells long");
    QUOTES(page, "1.0 cell", turned.at(1, "height"));
    QUOTES(page, "stays at 0.5", turned.at(1, "energy"));

    Trial parked = Trial::following(page, "park it in the middle");
    const Velocity& v = modelAt(parked, 1).fluid.velocity;
    QVERIFY(v.x(17, 15) > 0.9F && v.x(22, 15) < -0.9F && v.y(19, 13) > 0.9F && v.y(19, 18) < -0.9F);
  }

  void noise() {
    const QString page = "drift/noise";
    const auto agreementOf = [&](const char* link) {
      Trial trial = Trial::following(page, link);
      return agreement(modelAt(trial, 1));
    };
    QVERIFY(agreementOf("smooth noise") > 0.9);
    QVERIFY(agreementOf("Shrink the scale") > agreementOf("smooth noise"));
    QVERIFY(std::abs(agreementOf("give each a random angle")) < 0.1);
    QVERIFY(std::abs(agreementOf("Raise the scale to 3")) < 0.3);

    Trial crowd = Trial::following(page, "Release 200 tracers");
    const int scattered = squaresWithTracers(modelAt(crowd, 0));
    QVERIFY(squaresWithTracers(modelAt(crowd, 140)) < 0.6 * scattered);
  }

  void animatedNoiseForgets() {
    const QString page = "drift/animated";
    for (const char* link : {"Small and quick", "Large and slow"})
      for (const double energy : Trial::following(page, link).over(0, 60, "energy"))
        QUOTES(page, "flat at 0.5", energy);

    for (const auto& [link, untouchedItems] : {std::pair{"Poke the field for a second and a half", ""},
                                               std::pair{"Poke the slow version", "preset=calm"}}) {
      Trial poked = Trial::following(page, link);
      Trial untouched(page, untouchedItems);
      QVERIFY(poked.field(150, "vy") != untouched.field(150, "vy"));
      for (const char* field : {"vx", "vy"}) QVERIFY(poked.field(151, field) == untouched.field(151, field));
    }
  }

  void velocityRemembers() {
    const QString page = "drift/velocity";
    QVERIFY(Trial::following(page, "a single whirl in still water").at(140, "speed") > 1);
    QUOTES(page, "9.8 cells a second",
           Trial::following(page, "Start from rest, with the noise held still").at(600, "speed"));

    Trial coasting = Trial::following(page, "Cut the force");
    const double halvings = std::log2(coasting.at(240, "speed") / coasting.at(340, "speed"));
    QUOTES(page, "in 34 frames", 100 / halvings);
    QUOTES(page, "120 cells a second", Trial::following(page, "Set the damping to 1").at(600, "speed"));

    Trial board = Trial::following(page, "look closely at the checkerboard");
    QVERIFY(topSpeed(modelAt(board, 200), {19, 15}, 0) > 9);
    QCOMPARE(topSpeed(modelAt(board, 200), {20, 15}, 0), 0.0F);
  }

  void diffusionShares() {
    const QString page = "drift/diffusion";
    Trial melting = Trial::following(page, "Switch that stickiness on");
    QCOMPARE(topSpeed(modelAt(melting, 180), {20, 15}, 0), 0.0F);
    const Drift& melted = modelAt(melting, 240);
    VERIFY_NEAR(topSpeed(melted, {20, 15}, 0) / topSpeed(melted, {19, 15}, 0), 1, 0.2);

    Trial whirl = Trial::following(page, "Spin a whirl in syrup");
    const float farOut = topSpeed(modelAt(whirl, 20), {25, 15}, 0);
    QVERIFY(topSpeed(modelAt(whirl, 80), {25, 15}, 0) > 3 * farOut);
    QVERIFY(whirl.at(80, "energy") < whirl.at(21, "energy") / 2);

    QVERIFY(std::ranges::max(
                Trial::following(page, "Plot what they leave unsolved").over(0, 300, "unsolved")) < 1e-6);
    QUOTES(page, "14% unsolved", 100 * Trial::following(page, "At the largest diffusion").at(1, "unsolved"));
    QUOTES(page, "down to 0.06%", 100 * Trial::following(page, "Twenty sweeps").at(1, "unsolved"));
  }

  void onlyExplicitDiffusionBlowsUp() {
    const QString page = "drift/diffusion";
    QVERIFY(Trial::following(page, "Use the explicit update").at(900, "energy") < 20);
    QUOTES(page, "at frame 166", Trial::following(page, "go just past ¼").blowUpWithin(900).value_or(0));
    QVERIFY(Trial::following(page, "The implicit update, with seven times that diffusion").at(600, "energy") <
            20);
  }

  void walls() {
    const QString page = "drift/walls";
    Trial closing = Trial::following(page, "Turn that ring into a wall");
    QVERIFY(closing.at(240, "leak") > 0.3);
    QCOMPARE(closing.at(241, "leak"), 0.0);
    QUOTES(page, "1.9 cells a second", Trial::following(page, "Take the walls away").at(240, "leak"));

    Trial roof = Trial::following(page, "Inspect the roof");
    QCOMPARE(modelAt(roof, 0).pickedCell().y, 30);
    Trial corner = Trial::following(page, "a corner");
    QVERIFY(modelAt(corner, 0).pickedCell() == glm::ivec2(38, 30));

    Trial unread = Trial::following(page, "remove the diffusion");
    Trial open(page, "diffusion=0&forced=every-cell&walls=off");
    QVERIFY(unread.field(240, "vx") == open.field(240, "vx"));
  }

  void advection() {
    const QString page = "drift/advection";
    Trial still = Trial::following(page, "Here is a burst that stays put");
    Trial carried = Trial::following(page, "here is one that carries itself outwards");
    QVERIFY(topSpeed(modelAt(carried, 60), {25, 14}, 0) > 2 * topSpeed(modelAt(still, 60), {25, 14}, 0));

    Trial longSteps = Trial::following(page, "Take six times the time step");
    const double fastest = std::ranges::max(longSteps.over(0, 600, "speed"));
    QVERIFY(0.1 * fastest > 1 && fastest < 100);

    Trial whirl = Trial::following(page, "Spin a whirl with no diffusion and no damping");
    const float atFirst = topSpeed(modelAt(whirl, 20));
    QVERIFY(topSpeed(modelAt(whirl, 140)) < 0.6F * atFirst);

    Trial thrown = Trial::following(page, "throw each velocity forward");
    QVERIFY(thrown.at(6, "holes") > 0.02);
    QVERIFY(topSpeed(modelAt(thrown, 6)) > 25);
  }

  void projectionKeepsOnlyTheWhirl() {
    Trial both = Trial::following("drift/projection", "Set off a burst and a whirl");
    QVERIFY(topSpeed(modelAt(both, 90), {11, 15}, 4) > 6);
    QVERIFY(topSpeed(modelAt(both, 150), {11, 15}, 4) < 0.5F);
    QVERIFY(topSpeed(modelAt(both, 150), {28, 15}, 4) > 6);
  }

  void projectionLeavesSomeDivergence() {
    const QString page = "drift/projection";
    const auto percentLeft = [](Trial& trial, Frame frame) {
      return 100 * trial.at(frame, "divergence") / trial.at(30, "divergence");
    };
    Trial broad = Trial::following(page, "Project one broad squeeze, once");
    QUOTES(page, "95% of its divergence", percentLeft(broad, 31));
    QUOTES(page, "only 3% is left", percentLeft(broad, 91));
    Trial fine = Trial::following(page, "2,000 sweeps on a fine ripple");
    QUOTES(page, "leave 77%", percentLeft(fine, 31));
  }

  void oneProjectionIsNearlyEnough() {
    const QString page = "drift/projection";
    Trial usual = Trial::following(page, "the usual order");
    Trial one = Trial::following(page, "Drop one projection");
    QUOTES(page, "divergence of 0.07", usual.at(900, "divergence"));
    QUOTES(page, "0.07 again", Trial::following(page, "Swap diffusion and advection").at(900, "divergence"));
    QUOTES(page, "eddies, at 0.09", one.at(900, "divergence"));
    VERIFY_NEAR(one.at(900, "energy") / usual.at(900, "energy"), 1, 0.03);
    QUOTES(page, "soars to 2.0", Trial::following(page, "Drop both").at(900, "divergence"));
  }

  void easing() {
    const QString page = "drift/easing";
    Trial nearest = Trial::following(page, "Copy the nearest cell into each line");
    Trial blended = Trial::following(page, "Blend the four cells around each anchor");
    QVERIFY(linesLikeTheNext(modelAt(nearest, 300)) > 600);
    QCOMPARE(linesLikeTheNext(modelAt(blended, 300)), 0);

    Trial smooth = Trial::following(page, "Freeze a sudden whirl in place");
    Trial slow = Trial::following(page, "updates only three times a second");
    QUOTES(page, "covered 63%", 100 * smooth.at(60, "height") / smooth.at(60, "target"));
    QUOTES(page, "stands at 63%", 100 * slow.at(60, "height") / slow.at(60, "target"));

    Trial angles = Trial::following(page, "ease the angle instead");
    Trial vectors(page);
    QVERIFY(linesAgainstTheCurrent(modelAt(angles, 500)) > 0);
    QCOMPARE(linesAgainstTheCurrent(modelAt(vectors, 500)), 0);
  }

  void mixingHuesPassesThroughGreen() {
    const auto greenness = [](const char* link) {
      Trial trial = Trial::following("drift/colour", link);
      const Rgb between = driftPalette().at(0.875F, modelAt(trial, 0).look.mix);
      return between.y - std::max(between.x, between.z);
    };
    QVERIFY(greenness("Mix in HSL") > 0.6F);
    QVERIFY(greenness("Mixed as red, green and blue") < 0.25F);
  }

  void prewarming() {
    const QString page = "drift/prewarm";
    QCOMPARE(Trial::following(page, "Start cold").at(0, "energy"), 0.0);
    const double average = meanOf(Trial::following(page, "Start warm").over(0, 3600, "energy"));
    Trial classic = Trial::following(page, "The classic 240 steps");
    const Drift& model = modelAt(classic, 0);
    QUOTES(page, "1.1 simulated seconds", double(model.steps) * model.solver.dt);
    QUOTES(page, "25% of the energy", 100 * classic.at(0, "energy") / average);
    QUOTES(page, "figure is 39%", 100 * Trial::following(page, "After 900 steps").at(0, "energy") / average);

    Trial pinned = Trial::following(page, "Pin the origin and stop the noise's clock");
    VERIFY_NEAR(pinned.at(4200, "energy") / pinned.at(4800, "energy"), 1, 0.01);
  }

  void wanderingRepeats() {
    const QString page = "drift/prewarm";
    Trial first = Trial::following(page, "with the clock at zero");
    Trial later = Trial::following(page, "set the clock that much later");
    QUOTES(page, "105 minutes", modelAt(later, 0).noise.startTime / 60);
    for (const char* series : {"origin_x", "origin_y", "height", "energy"})
      VERIFY_NEAR(later.at(0, series), first.at(0, series), 0.01);
  }

  void cullingSavesLittle() {
    const QString page = "drift/full";
    const auto percentCulled = [&](const char* link) {
      Trial trial = Trial::following(page, link);
      return 100 * meanOf(trial.over(0, 300, "culled")) / trial.at(0, "lines");
    };
    QUOTES(page, "only 0.7%", percentCulled("count them"));
    QUOTES(page, "save 57%", percentCulled("Cull everything under 70 pixels"));
  }
};

QTEST_GUILESS_MAIN(DriftPagesTest)
#include "drift_pages_test.moc"
