#include "lessons/chapters/waves/reach.h"

#include "core/mechanics/modes.h"
#include "core/mechanics/resonance.h"
#include "core/mechanics/slits.h"

namespace spindrift::waves {

Reach reachOf(const Resonator& /*model*/) {
  using N = NamesOf<Resonator>;
  return {{N::variable("height", "The point's height.", resonance::field::height),
           N::variable("speed", "How far it rises in a frame.", resonance::field::speed),
           N::variable("acceleration", "What its speed gains in a frame.",
                       [](Resonator& m) { return numbersFrom(&m.acceleration); }),
           N::variable("angle", "How far the drive has turned, in radians.",
                       [](Resonator& m) { return numbersFrom(&m.angle); })},
          {{{&resonance::phase::accelerate}, "push-point"}, {{&resonance::phase::move}, "move-point"}}};
}

Reach reachOf(const Cord& /*model*/) {
  using N = NamesOf<Cord>;
  return {{N::array("height[i]", "Each point's height. Points are numbered from 0.", modes::field::height),
           N::array("speed[i]", "How far each point rises in a frame.", modes::field::speed),
           N::array("acceleration[i]", "What each point's speed gains in a frame.",
                    [](Cord& m) { return numbersIn(m.chain.acceleration); }),
           N::variable("angle", "How far the drive has turned, in radians.",
                       [](Cord& m) { return numbersFrom(&m.angle); })},
          {{{&modes::phase::accelerate}, "pull-cord"}, {{&modes::phase::move}, "move-cord"}}};
}

Reach reachOf(const RippleTank& /*model*/) {
  using N = NamesOf<RippleTank>;
  using namespace slits::phase;
  return {
      {N::array("height[i][j]", "The height in column i and row j, both from 1.", slits::field::height),
       N::array("speed[i][j]", "How far each cell rises in a frame.", slits::field::speed),
       N::array("intensity[i][j]", "The average of the height squared.", slits::field::intensity),
       N::given("keep[i][j]", "1 in open water, less on the beach, and 0 in a wall.", slits::field::keep),
       N::variable("angle", "How far the drive has turned, in radians.",
                   [](RippleTank& m) { return numbersFrom(&m.angle); }),
       N::given("columns", "How many columns of cells there are.",
                [](RippleTank&) { return RippleTank::columns; }),
       N::given("rows", "How many rows of cells there are.", [](RippleTank&) { return RippleTank::rows; })},
      {{{&paddle}, "rock-paddle"},
       {{&pull}, "pull-sheet"},
       {{&slits::phase::move}, "move-sheet"},
       {{&slits::phase::expose}, "expose"}}};
}

}  // namespace spindrift::waves
