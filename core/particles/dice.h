#pragma once

#include "core/math/random.h"
#include "core/math/vec.h"

namespace spindrift::particles {

// What a random number is for: no two purposes share a draw.
enum class Roll {
  Place,
  Distance,
  Heading,
  Nudged,
  NudgeX,
  NudgeY,
  Parting,
  Puff,
  PuffPlace,
  PuffDistance,
  Kinds
};

// The random numbers of one frame.
struct Dice {
  std::uint64_t seed = 0;
  int frame = 0;

  // In 0…1.
  float share(Roll roll, int element) const {
    return chance(seed, frame, element * int(Roll::Kinds) + int(roll));
  }
  // In −1…1.
  float spread(Roll roll, int element) const {
    return 2 * share(roll, element) - 1;
  }
  Vec2 heading(Roll roll, int element) const {
    return direction(2 * pi * share(roll, element));
  }
  // Evenly over the disc of radius 1.
  Vec2 inDisc(int element) const {
    return std::sqrt(share(Roll::Distance, element)) *
           heading(Roll::Place, element);
  }
};

}  // namespace spindrift::particles
