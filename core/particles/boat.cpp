#include "core/particles/boat.h"

#include <algorithm>

namespace spindrift::particles {
namespace {

// Between these the keel and the chimney stay inside the bowl.
constexpr float lowest = -0.37F;
constexpr float highest = 0.28F;

float eased(float from, float to, float follow, float most) {
  return from + std::clamp(follow * (to - from), -most, most);
}

}  // namespace

//> ride
Boat restingOn(const Soundings& soundings) {
  const auto& [centre, left, right] = soundings;
  const float height = std::clamp(centre.middle(), lowest, highest);
  if (!left.holdsSurface() || !right.holdsSurface()) return {height, 0};
  const float rise = right.middle() - left.middle();
  const float run = right.x - left.x;
  return {height, math::atan2(rise, run)};
}

// The waterline can leap from one sheet of water to another, so the
// boat only moves towards it, and no faster than its top speed.
void ride(Boat& boat, const Soundings& soundings,
          const Mooring& mooring, auto trace) {
  const auto [span, follow, topSpeed] = mooring;
  const Boat goal = restingOn(soundings);
  TRACE(trace, goal.height, goal.tilt);
  boat.height = eased(boat.height, goal.height, follow, topSpeed);
  boat.tilt = eased(boat.tilt, goal.tilt, follow, topSpeed / span);
  TRACE(trace, boat.height, boat.tilt);
}
//<
TRACEABLE(void, ride, Boat&, const Soundings&, const Mooring&);

//> to-world
// So far along the boat's own x axis, and so far up its own y axis.
Vec2 Boat::toWorld(Vec2 local) const {
  const Vec2 forward = direction(tilt);
  const Vec2 up = turnedLeft(forward);
  return Vec2(0, height) + local.x * forward + local.y * up;
}
//<

}  // namespace spindrift::particles
