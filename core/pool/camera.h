#pragma once

#include "core/math/vec.h"

// The camera's space has z up and the pool's centre at its origin.
// Its unit is half of the pool's longer side.
namespace spindrift::pool {

using Vec3 = glm::vec3;

// The unit vector at a bearing to the left of north (+y) and a height
// above the horizon, both in degrees.
Vec3 towards(float bearing, float height);

// It orbits the point (x, y, z), and looks at it.
struct Camera {
  float turn = 0;  // degrees to the left
  float tilt = 0;  // degrees downwards
  float zoom = 1;
  float x = 0;
  float y = 0;
  float z = 0;

  static constexpr float lowestTilt = -20;
  static constexpr float highestTilt = 90;

  Vec3 forward() const { return towards(turn, -tilt); }
  Vec3 right() const { return towards(turn - 90, 0); }
  Vec3 up() const { return towards(turn, 90 - tilt); }
  Vec3 eye() const;
  // To the right of the eye, above it and ahead of it.
  Vec3 seen(Vec3 place) const;
};

// A movement of the eye itself, in the camera's own directions.
struct Stride {
  float ahead = 0;
  float aside = 0;
  float rise = 0;
  float turn = 0;
  float tilt = 0;
};

Camera orbited(Camera camera, float turn, float tilt);
Camera walked(Camera camera, const Stride& stride);

}  // namespace spindrift::pool
