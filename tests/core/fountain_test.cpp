#include "core/particles/fountain.h"

#include <numeric>

#include "core/sim/model_simulation.h"
#include "tests/core/checks.h"

using namespace spindrift;
using namespace spindrift::particles;

TEST_CASE("rays obey snells law") {
  for (const float tilt : {0.0F, 0.3F, -0.5F})
    for (const float incidence : {0.0F, 0.4F, -0.9F})
      for (const float index : {1.0F, 1.33F, 2.42F}) {
        const Vec2 bent = refracted(direction(tilt + incidence - pi / 2), std::tan(tilt), index, untraced);
        VERIFY_NEAR(glm::length(bent), 1, 1e-6);
        VERIFY_NEAR(angleOf(bent) + pi / 2 - tilt, std::asin(std::sin(incidence) / index), 1e-5);
      }
}

// Under a crest of curvature K, rays close in by depth × K × (1 − 1/n).
TEST_CASE("a crest is a lens") {
  constexpr float depth = -dockFloor;
  constexpr float curvature = 10;
  Fountain lens;
  lens.look = {.index = 1.33F, .moon = 0};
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

TEST_CASE("a ripple rings as a mode of the chain") {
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
