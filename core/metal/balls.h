#pragma once

#include <vector>

#include "core/math/trace.h"
#include "core/math/vec.h"

namespace spindrift::metal {

// A place or a step in the world.
using Xy = glm::dvec2;

inline constexpr int worldWidth = 800;
inline constexpr int worldHeight = 500;
inline const Xy worldSize(worldWidth, worldHeight);
inline const Xy worldCentre = worldSize / 2.0;

struct Balls {
  std::vector<Xy> position;
  std::vector<Xy> velocity;
  // Empty while the balls glide.
  std::vector<Xy> rest;
  double radius = 13;
  double threshold = 1;

  int size() const { return sizeOf(position); }
};

//> field
// A ball's influence is about 1 at its radius, and never quite 0.
// The 0.1 keeps it finite at the very centre.
inline double influence(double radius, Xy away) {
  const double distanceSquared = away.x * away.x + away.y * away.y;
  return radius * radius / (distanceSquared + 0.1);
}

inline double fieldAt(const Balls& balls, Xy place, auto trace) {
  double field = 0;
  for (const Xy ball : balls.position) {
    const Xy away = ball - place;
    const double share = influence(balls.radius, away);
    field += share;
    TRACE(trace, away, share, field);
  }
  return field;
}

inline bool isInside(const Balls& balls, Xy place) {
  return fieldAt(balls, place, untraced) > balls.threshold;
}
//<

inline double fieldAt(const Balls& balls, Xy place) {
  return fieldAt(balls, place, untraced);
}

int nearestBall(const Balls& balls, Xy place);

}  // namespace spindrift::metal
