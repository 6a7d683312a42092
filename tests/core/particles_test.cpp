#include "core/particles/motion.h"
#include "core/particles/neighbours.h"
#include "tests/core/checks.h"

using namespace spindrift;
using namespace spindrift::particles;

TEST_CASE("nudges are rare and bounded") {
  constexpr int draws = 100000;
  int nudged = 0;
  Vec2 largest(0);
  for (int i = 0; i < draws; ++i) {
    const Vec2 nudge = nudgeOn(i % 100, {.nudge = 1}, {1, i / 100});
    nudged += nudge != Vec2(0) ? 1 : 0;
    largest = glm::max(largest, glm::abs(nudge));
  }
  VERIFY_NEAR(double(nudged) / draws, 0.05, 0.003);
  VERIFY_NEAR(largest.x, 0.01, 2e-5);
  VERIFY_NEAR(largest.y, 0.0075, 2e-5);
}

TEST_CASE("both searches find the same neighbours") {
  for (int seed = 0; seed < 80; ++seed) {
    const Dice dice{std::uint64_t(seed)};
    const float reach = 0.01F + 0.15F * dice.share(Roll::Heading, 0);
    // In a crowd, each has so many neighbours that its list is merged.
    const float spread = seed % 4 == 0 ? reach : 0.6F;
    std::vector<Vec2> places;
    // Some lie beyond the bowl, and every third on a corner of the cells.
    for (int i = 0; i < 300; ++i) {
      const Vec2 place = spread * dice.inDisc(i);
      places.push_back(i % 3 == 0 ? reach * glm::round(place / reach) - bowlRadius : place);
    }
    Neighbours grid;
    Neighbours all;
    searchGrid(places, reach, grid);
    searchAllPairs(places, reach, all);
    VERIFY(grid.found == all.found && grid.start == all.start);
    VERIFY_EQUAL(all.tests, 300 * 299);
  }
}
