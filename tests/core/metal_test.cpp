#include "core/metal/metal.h"
#include "tests/core/checks.h"

#include <algorithm>
#include <array>

using namespace spindrift;
using namespace spindrift::metal;

namespace {

bool joined(const Balls& pair) {
  for (int step = 0; step <= 1000; ++step)
    if (!isInside(pair, glm::mix(pair.position[0], pair.position[1], step / 1000.0))) return false;
  return true;
}

Balls randomBalls(int seed) {
  Balls balls{.radius = 5 + 60 * chance(seed, 0, 0), .threshold = 0.5 + 2 * chance(seed, 0, 1)};
  for (int i = 0; i <= seed % 9; ++i)
    balls.position.push_back(worldSize * Xy(chance(seed, 1, i), chance(seed, 2, i)));
  return balls;
}

}  // namespace

TEST_CASE("two balls merge at the predicted distance") {
  for (const double radius : {5.0, 13.0, 40.0, 100.0})
    for (const double threshold : {1.0, 0.3, 2.5}) {
      const double predicted = 2 * std::sqrt(2 * radius * radius / threshold - 0.1);
      const auto pairAt = [&](double gap) {
        return Balls{.position = {{0, 0}, gap * Xy(0.6, 0.8)}, .radius = radius, .threshold = threshold};
      };
      VERIFY(joined(pairAt(predicted * (1 - 1e-9))));
      VERIFY(!joined(pairAt(predicted * (1 + 1e-9))));
    }
}

TEST_CASE("wrong pixels are those that a full check finds") {
  for (int seed = 0; seed < 24; ++seed) {
    const Balls balls = randomBalls(seed);
    Blocks blocks{std::array{1, 2, 3, 7, 10, 33, 50}[seed % 7], SampleAt(seed % 2)};
    sampleBlocks(balls, blocks);
    const auto isWrong = [&](Pixel pixel) { return isInside(balls, Xy(pixel) + 0.5) != blocks.shows(pixel); };
    int expected = 0;
    for (int i = 0; i < worldWidth * worldHeight; ++i)
      expected += isWrong({i % worldWidth, i / worldWidth}) ? 1 : 0;
    const std::vector<Pixel> found = wrongPixels(balls, blocks);
    VERIFY_EQUAL(sizeOf(found), expected);
    VERIFY(std::ranges::all_of(found, isWrong));
    VERIFY(blocks.size > 1 || found.empty());
  }
}

TEST_CASE("sixty one points make a whole figure in either grid") {
  for (const auto& [pattern, sides] : {std::pair{Pattern::Hexagonal, 6}, std::pair{Pattern::Square, 4}}) {
    const Balls sites{restPlaces({pattern, 40}, 61)};
    const double turn = 2 * std::numbers::pi / sides;
    int atSpacing = 0;
    for (const Xy site : sites.position) {
      const Xy out = site - worldCentre;
      const Xy turned = worldCentre + std::cos(turn) * out + std::sin(turn) * Xy(-out.y, out.x);
      VERIFY_NEAR(glm::distance(sites.position[nearestBall(sites, turned)], turned), 0, 1e-9);
      atSpacing += std::abs(glm::length(out) - 40) < 1e-9 ? 1 : 0;
    }
    VERIFY_EQUAL(atSpacing, sides);
  }
}
