#include "core/math/random.h"
#include "core/springs/stability.h"
#include "core/springs/step.h"
#include "tests/core/checks.h"

using namespace spindrift;

TEST_CASE("the simple kernels are the general one") {
  const std::array<void (*)(Chain&, const Rule&, Untraced), 3> kernels{accelerateWithFriction, acceleratePair,
                                                                       accelerate};
  const std::array counts{1, 2, 17};
  for (int k = 0; k < 3; ++k) {
    Chain simple(counts[k]);
    for (int i = 0; i < simple.size(); ++i) {
      simple.height[i] = 50 * chance(1, k, i);
      simple.speed[i] = 5 * chance(2, k, i);
    }
    Chain general = simple;
    const Rule rule{0.004, 0.1, 0.02};
    kernels[k](simple, rule, untraced);
    accelerateWithReach(general, rule, untraced);
    for (int i = 0; i < simple.size(); ++i)
      VERIFY_NEAR(simple.acceleration[i], general.acceleration[i], 1e-13);
  }
}
