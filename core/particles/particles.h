#pragma once

#include <vector>

#include "core/math/vec.h"

namespace spindrift::particles {

inline constexpr float bowlRadius = 0.4F;

struct Particles {
  std::vector<Vec2> position;
  std::vector<Vec2> velocity;
  // Where each was before this frame's move.
  std::vector<Vec2> previous;

  int size() const { return sizeOf(position); }
};

enum class Along { Unit, Offset };

// Lengths are in world units and times in frames.
struct Rule {
  float gravity = 0;
  float lean = 0;  // of gravity from straight down, in radians
  float nudge = 0;
  float push = 0;
  float bounce = 0;
  float reach = 0.08F;
  float stiffness = 0;
  float nearStiffness = 0;
  float rest = 0;
  float viscosity = 0;
  Along along = Along::Unit;
};

inline float squared(Vec2 v) {
  return glm::dot(v, v);
}

}  // namespace spindrift::particles
