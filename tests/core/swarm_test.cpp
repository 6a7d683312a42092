#include "core/swarm/swarm.h"
#include "tests/support/trial.h"

using namespace spindrift;
using namespace spindrift::swarm;

namespace {

const Step usual{.rule = {.stiffness = 0.001F, .nearStiffness = 0.004F, .rest = 1, .viscosity = 0.2F}};

Particles crowd(int count) {
  Particles particles;
  for (int i = 0; i < count; ++i) {
    particles.position.push_back(0.3F * particles::Dice{1}.inDisc(i));
    particles.velocity.push_back(0.01F * particles::Dice{2}.inDisc(i));
  }
  particles.previous = particles.position;
  return particles;
}

double momentumGained(const Step& step) {
  const Particles before = crowd(200);
  Particles after = before;
  relaxByGathering(after, step, untraced);
  glm::dvec2 sum(0);
  for (int i = 0; i < after.size(); ++i) sum += after.velocity[i] - before.velocity[i];
  return glm::length(sum);
}

}  // namespace

class SwarmTest : public QObject {
  Q_OBJECT

 private slots:
  void aPairMovesApartByTheClosedForm() {
    Particles pair{{{0, 0}, {0.02F, 0}}, {{0.01F, 0}, {0, 0}}, {}};
    relaxByGathering(pair, usual, untraced);
    const double q = 0.75;
    const double push = 0.001 * (q * q - 1) * q + 0.004 * std::pow(q, 5) + 0.2 * q * 0.01 / 2;
    VERIFY_NEAR(pair.position[0].x, -push, 1e-8);
    VERIFY_NEAR(pair.velocity[1].x, push, 1e-8);
  }

  void twoOnOneSpotPart() {
    Particles pair{{{0, 0}, {0, 0}}, {{0, 0}, {0, 0}}, {}};
    relaxByGathering(pair, usual, untraced);
    QVERIFY(pair.position[0].x < 0 && pair.position[1] == -pair.position[0]);
  }

  void momentumIsKeptOnlyIfBothPressuresCount() {
    QVERIFY(momentumGained(usual) < 1e-7);
    QVERIFY(momentumGained({.rule = usual.rule, .counted = Counted::Own}) > 1e-4);
  }

  void theOrderOfTheParticlesDoesNotMatter() {
    Particles forwards = crowd(200);
    Particles backwards = forwards;
    std::ranges::reverse(backwards.position);
    std::ranges::reverse(backwards.velocity);
    relaxByGathering(forwards, usual, untraced);
    relaxByGathering(backwards, usual, untraced);
    for (int i = 0; i < 200; ++i)
      QVERIFY(glm::distance(forwards.position[i], backwards.position[199 - i]) < 1e-7F);
  }

  // They differ only in what each particle sees of the others' moves, which is of second order.
  void softWaterGathersWhatTheHarbourScatters() {
    const Step soft{.rule = {.stiffness = 1e-5F, .nearStiffness = 4e-5F, .rest = 1}};
    Particles gathered = crowd(100);
    Particles scattered = gathered;
    Neighbours neighbours;
    searchAllPairs(scattered.position, soft.rule.reach, neighbours);
    relax(scattered, neighbours, soft.rule, {}, untraced);
    relaxByGathering(gathered, soft, untraced);
    float moved = 0;
    float apart = 0;
    for (int i = 0; i < gathered.size(); ++i) {
      moved = std::max(moved, glm::distance(gathered.position[i], gathered.previous[i]));
      apart = std::max(apart, glm::distance(gathered.position[i], scattered.position[i]));
    }
    qInfo("%.4f of the largest move", apart / moved);
    QVERIFY(apart < 0.02F * moved);
  }

  void waterSettlesToOneDepthAtAnyCount() {
    Trial coarse("further/gpu-particles", "count=400&steps=4&swell=0");
    Trial fine("further/gpu-particles", "count=1600&steps=8&swell=0");
    qInfo("energies: %.3e and %.3e", coarse.at(600, "energy"), fine.at(600, "energy"));
    for (Trial* trial : {&coarse, &fine})
      QVERIFY(trial->at(600, "kinetic") < 0.02 * trial->at(600, "energy"));
    VERIFY_NEAR(fine.at(600, "energy") / coarse.at(600, "energy"), 1, 0.1);
  }
};

QTEST_GUILESS_MAIN(SwarmTest)
#include "swarm_test.moc"
