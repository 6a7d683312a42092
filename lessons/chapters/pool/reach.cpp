#include "lessons/chapters/pool/reach.h"

#include "core/mechanics/pool.h"

namespace spindrift {

Reach reachOf(const pool::Pool& /*model*/) {
  using namespace pool;
  using N = NamesOf<Pool>;
  return {
      {N::array("height[p]", "Each point's height. Column i and row j, both from 0, are p = i + columns * j.",
                field::height),
       N::array("speed[p]", "How far each point rises in a frame.", field::speed),
       N::array("acceleration[p]", "What each point's speed gains in a frame.",
                [](Pool& m) { return numbersIn(m.sheet.acceleration, m.sheet.columns); }),
       N::given("weights[p]", "Each point's own weight, which the slider multiplies.", field::weights),
       N::function("height_at(i, j)", "The height at column i and row j, which may lie outside the pool.",
                   [](Pool& m, const Call& call) {
                     return heightAt(m.sheet, call.whole(0), call.whole(1), m.rule.rim);
                   })},
      {{{&phase::accelerate}, "pool"},
       {{&phase::withWeight}, "pool-with-weight"},
       {{&phase::move}, "pool-move"}}};
}

}  // namespace spindrift
