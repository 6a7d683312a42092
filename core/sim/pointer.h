#pragma once

#include "core/math/vec.h"
#include "core/sim/event.h"

namespace spindrift {

// The pointer as a model remembers it, in world units.
struct Pointer {
  Vec2 position{};
  bool present = false;
  bool down = false;

  static Pointer from(const Arguments& with) { return {Vec2(with[0], with[1]), true, with[2] != 0}; }
};

}  // namespace spindrift
