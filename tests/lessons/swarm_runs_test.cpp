#include "core/swarm/swarm.h"
#include "tests/support/trial.h"

using namespace spindrift;
using namespace spindrift::swarm;

class SwarmRunsTest : public QObject {
  Q_OBJECT

 private slots:
  void waterSettlesToOneDepthAtAnyCount() {
    Trial coarse("further/gpu-particles", "count=400&steps=4&swell=0");
    Trial fine("further/gpu-particles", "count=1600&steps=8&swell=0");
    qInfo("energies: %.3e and %.3e", coarse.at(600, "energy"), fine.at(600, "energy"));
    for (Trial* trial : {&coarse, &fine})
      QVERIFY(trial->at(600, "kinetic") < 0.02 * trial->at(600, "energy"));
    VERIFY_NEAR(fine.at(600, "energy") / coarse.at(600, "energy"), 1, 0.1);
  }
};

QTEST_GUILESS_MAIN(SwarmRunsTest)
#include "swarm_runs_test.moc"
