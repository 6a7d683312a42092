#include "lessons/chapters/springs/reach.h"

#include "core/mechanics/channel.h"
#include "core/mechanics/springs.h"
#include "core/mechanics/stepping.h"

namespace spindrift {

namespace {

template <class Model, auto chain>
std::vector<Name> chainNames() {
  using N = NamesOf<Model>;
  return {N::array("height[i]", "Each point's height. Points are numbered from 0.",
                   [](Model& m) { return numbersIn((m.*chain).height); }),
          N::array("speed[i]", "How far each point rises in a frame.",
                   [](Model& m) { return numbersIn((m.*chain).speed); }),
          N::array("acceleration[i]", "What each point's speed gains in a frame.",
                   [](Model& m) { return numbersIn((m.*chain).acceleration); }),
          N::given("count", "How many points there are.", [](Model& m) { return (m.*chain).size(); })};
}

template <auto chain>
std::vector<Name> springsNames() {
  using N = NamesOf<Springs>;
  std::vector<Name> names = chainNames<Springs, chain>();
  names.push_back(N::function(
      "height_at(i)", "The height of point i, which may lie beyond either end.",
      [](Springs& m, const Call& call) { return heightAt(m.*chain, call.whole(0), m.rule.ends); }));
  return names;
}

std::vector<Name> withGains(std::vector<Name> names) {
  using N = NamesOf<Springs>;
  names.push_back(N::given("speed_gain", "Multiplies the acceleration. It is 1 under the plain rule.",
                           [](Springs& m) { return m.gains().speed; }));
  names.push_back(N::given("height_gain", "Multiplies the speed. It is 1 under the plain rule.",
                           [](Springs& m) { return m.gains().height; }));
  return names;
}

}  // namespace

Reach reachOf(const Springs& /*model*/) {
  using N = NamesOf<Springs>;
  using namespace springs::phase;
  return {springsNames<&Springs::chain>(),
          {{{&spring}, "spring"},
           {{&withFriction}, "friction"},
           {{&pair}, "pair"},
           {{&nearest}, "chain"},
           {{&withReach}, "neighbours"},
           {{&springs::phase::move}, "move"},
           {{&cpuStep}, "chain-step", withGains({})},
           {{&cpuTwin}, "chain-step", withGains(springsNames<&Springs::twin>())},
           {{&cross},
            {},
            {N::given("pointer", "Where the pointer is, or nil.",
                      [](Springs& m) {
                        return m.pointer.present ? std::optional(m.pointer.position) : std::nullopt;
                      })}},
           {{&pendulum},
            "pendulum",
            {N::variable("arc", "How far the pendulum has swung along its arc.",
                         [](Springs& m) { return numbersFrom(&m.pendulum.arc); }),
             N::variable("arc_speed", "How far it swings in a frame.",
                         [](Springs& m) { return numbersFrom(&m.pendulum.speed); })}}}};
}

Reach reachOf(const Stepping& /*model*/) {
  using N = NamesOf<Stepping>;
  using namespace stepping::phase;
  return {chainNames<Stepping, &Stepping::chain>(),
          {{{&stepping::phase::accelerate}, "spring"},
           {{&stepping::phase::move}, "semi-implicit"},
           {{&euler}, "euler"},
           {{&exact},
            "exact",
            {N::variable("exact_height", "The height of the real spring.",
                         [](Stepping& m) { return numbersFrom(&m.exact.height); }),
             N::variable("exact_speed", "The speed of the real spring.",
                         [](Stepping& m) { return numbersFrom(&m.exact.speed); })}}}};
}

Reach reachOf(const Channel& /*model*/) {
  using N = NamesOf<Channel>;
  return {
      {N::array("height[i]", "Each column's height above rest, from 0 to count − 1.", channel::field::height),
       N::array("velocity[i]",
                "To the right, in the gap on the left of column i. Gaps 0 and count are walls.",
                channel::field::velocity),
       N::given("depth[i]", "The depth of each gap, at rest.", channel::field::depth)},
      {{{&channel::phase::push}, "push-water"}, {{&channel::phase::fill}, "fill-columns"}}};
}

}  // namespace spindrift
