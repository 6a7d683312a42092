#include "core/metal/mercury.h"
#include "core/metal/relief.h"
#include "core/sim/model_simulation.h"
#include "tests/core/checks.h"

using namespace spindrift;
using namespace spindrift::metal;

TEST_CASE("a pair pulls as the rule says") {
  const Bond bond{0.001F, 0.08F};
  for (const float d : {0.02F, 0.06F, 0.09F}) {
    Particles pair{{{0, 0}, {0.6F * d, 0.8F * d}}, {{}, {}}, {}};
    attract(pair, bond, untraced);
    const double q = std::max(1 - d / 0.08, 0.0);
    VERIFY_NEAR(pair.velocity[0].y, 0.8 * 0.001 * q, 1e-9);
    VERIFY(pair.velocity[0] == -pair.velocity[1]);
    VERIFY_NEAR(bondEnergy(pair.position, bond), -0.001 * 0.08 * q * q / 2, 1e-10);
  }
}
