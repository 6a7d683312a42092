#pragma once

#include "core/fluid/lines.h"
#include "core/math/palette.h"
#include "core/math/streak.h"
#include "core/math/trace.h"

namespace spindrift {

// What all the streaks of one frame share.
struct StreakStyle {
  Box view;
  float length = 1;
  float thickness = 0.1F;
  float reference = 1;  // the speed that counts as fast
  float seconds = 0;
  MixSpace mix = MixSpace::InRgb;
};

const Palette& driftPalette();

Vec2 plainReach(const Line& line, const StreakStyle& style);
Vec2 ribbonReach(const Line& line, const StreakStyle& style);
Streak plainStreak(const Line& line, const StreakStyle& style,
                   auto trace);
inline Streak plainStreak(const Line& line, const StreakStyle& style) {
  return plainStreak(line, style, untraced);
}
Streak ribbonStreak(const Line& line, const StreakStyle& style,
                    auto trace);
inline Streak ribbonStreak(const Line& line, const StreakStyle& style) {
  return ribbonStreak(line, style, untraced);
}

// The sizes that suit a canvas, in its pixels.
struct CanvasSizes {
  float spacing = 0;
  float length = 0;
  float thickness = 0;
};

CanvasSizes plainSizes(float width);
CanvasSizes ribbonSizes(float width);
// The fluid's cells, walls included.
glm::ivec2 cellsFor(float width, float aspect);

}  // namespace spindrift
