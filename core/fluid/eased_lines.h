#pragma once

#include "core/fluid/flow.h"
#include "core/fluid/streaks.h"

namespace spindrift {

enum class Eased { Vector, Angle };

// Read by drawing only.
struct StreakLook {
  Blend blend = Blend::Screen;
  MixSpace mix = MixSpace::InRgb;
  bool fade = true;
};

// Lines that stand in a flow, and lean with it.
struct EasedLines : Flow {
  EasedLines();

  Easing easing;
  Eased eased = Eased::Vector;
  int easeEvery = 1;
  float lineSpacing = 0.7F;  // cells
  // Frames that are run before frame 0.
  int prewarm = 0;
  StreakLook streakLook;

  Lines lines;

  StreakStyle streakStyle() const;
  int pickedLineIndex() const;
  const Line& pickedLine() const {
    return lines.all[pickedLineIndex()];
  }
  // The cell under the picked line.
  Element watched() const;
};

// Makes new lines, unless they already stand so.
void arrange(EasedLines& model, const LineLayout& layout);

void beginRun(EasedLines& model, std::uint64_t seed);
void absorbEvent(EasedLines& model, const std::function<void()>& event);
void digestState(const EasedLines& model, Digest& digest);
std::size_t heapBytes(const EasedLines& model);

}  // namespace spindrift
