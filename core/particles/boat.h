#pragma once

#include "core/math/trace.h"
#include "core/particles/waterline.h"

namespace spindrift::particles {

// The waterline under the boat's middle, and on either side of it.
struct Soundings {
  Bracket centre;
  Bracket left;
  Bracket right;
};

struct Mooring {
  float span = 0.06F;
  // The share of the way to the waterline that is covered in a frame.
  float follow = 0.4F;
  float topSpeed = 0.012F;
};

// Moored at x = 0.
struct Boat {
  float height = 0;
  float tilt = 0;

  Vec2 toWorld(Vec2 local) const;
};

// The chimney's mouth, in the boat's own frame.
inline constexpr Vec2 chimneyTop(-0.018F, 0.108F);

Boat restingOn(const Soundings& soundings);
void ride(Boat& boat, const Soundings& soundings,
          const Mooring& mooring, auto trace);

}  // namespace spindrift::particles
