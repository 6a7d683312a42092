#pragma once

#include "core/math/curves.h"
#include "core/springs/chain.h"

namespace spindrift {

// The chain's world: x runs from 0 to this, and y is the height.
inline constexpr float chainWidth = 800;
inline constexpr float ringRadius = 120;

float pointX(int i, int count);
int nearestPoint(float x, int count);
Path surfacePoints(const Chain& chain);

// A line bent into a ring by `morph` (0…1), centred on the origin.
// resources/shaders/blob.vert places its vertices in the same way.
struct Bend {
  float morph = 1;

  // `along` is 0…1 round the ring.
  Vec2 place(float along, float height) const;
  Vec2 outward(float along) const;
  // The inverse of place(): x is `along`, y the height.
  Vec2 unbend(Vec2 point) const;

 private:
  float amount() const;
  float middleAngle() const;
  Vec2 centre() const;
};

}  // namespace spindrift
