#pragma once

#include "core/math/vec.h"

namespace spindrift {

enum class Blend { Screen, Additive, Normal };

// A line as it is drawn. Lengths are in cells.
struct Streak {
  Vec2 anchor{};
  Vec2 reach{};  // from the anchor to the tip
  float thickness = 0;
  Rgb colour{};
  float alpha = 1;
  float tipAlpha = 0;
};

}  // namespace spindrift
