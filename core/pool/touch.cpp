#include "core/pool/pool.h"

namespace spindrift::pool {
namespace {

// The nearest, or −1. The reach grows with the pool, as a finger's
// does when more points share the same picture.
int exciterNear(const Pool& pool, Vec2 place) {
  float reach = 1 + 0.035F * float(std::max(pool.columns, pool.rows));
  int nearest = -1;
  for (int k = 0; k < sizeOf(pool.exciters); ++k) {
    const float away =
        glm::distance(Vec2(pool.exciters[k].point), place);
    if (away > reach) continue;
    reach = away;
    nearest = k;
  }
  return nearest;
}

void press(Pool& pool, Vec2 place) {
  Hand& hand = pool.hand;
  Exciters& exciters = pool.exciters;
  const Point point = pool.sheet.nearest(place);
  hand.pointer.position = place;
  hand.erasing = pool.sheet.weights[pool.sheet.index(point)] != 1;
  hand.held = exciterNear(pool, place);
  if (hand.held >= 0) {
    Exciter& held = exciters[hand.held];
    if (held.released(pool.drive)) held.age = 0;
  } else if (pool.tool == Tool::Exciter) {
    const bool alternate =
        exciters.empty() || !exciters.back().alternate;
    if (sizeOf(exciters) == mostExciters)
      exciters.erase(exciters.begin());
    hand.held = sizeOf(exciters);
    exciters.push_back({point, alternate});
  } else if (pool.tool == Tool::Poke) {
    poke(pool, place, pool.pokeDepth);
  }
}

// The furrow's depth follows the distance moved, so that it does not
// depend on how often the pointer reports.
void plough(Pool& pool, Vec2 from, Vec2 to) {
  const double width = std::max(pool.spread, 1.0);
  const double widths = glm::distance(from, to) / width;
  const int dents = std::min(int(std::ceil(widths)), 32);
  for (int k = 1; k <= dents; ++k)
    poke(pool, glm::mix(from, to, float(k) / float(dents)),
         0.12 * pool.pokeDepth * std::min(widths / dents, 1.0));
}

void drag(Pool& pool, Vec2 to) {
  const Hand& hand = pool.hand;
  const Vec2 from = hand.pointer.position;
  if (hand.held >= 0) {
    if (from != to)
      pool.exciters[hand.held].point = pool.sheet.nearest(to);
  } else if (pool.tool == Tool::Paint) {
    paintStroke(pool.sheet, from, to,
                hand.erasing ? 1 : pool.ballast.heavy);
  } else if (pool.tool == Tool::Poke) {
    plough(pool, from, to);
  }
}

}  // namespace

void touch(Pool& pool, const Pointer& pointer) {
  if (pointer.down && !pool.hand.pointer.down)
    press(pool, pointer.position);
  if (pointer.down)
    drag(pool, pointer.position);
  else
    pool.hand.held = -1;
  pool.hand.pointer = pointer;
}

}  // namespace spindrift::pool
