#pragma once

#include "core/fluid/eased_lines.h"

namespace spindrift {

enum class Finish { Ribbons, Plain };

struct CanvasSettings {
  float width = 1440;  // pixels
  float aspect = 1.6F;
  Finish finish = Finish::Ribbons;
  // These two are read by drawing and measuring only.
  float glow = 0.35F;
  float cull = 4;  // pixels
};

// The screensaver: eased lines, whose grid and sizes follow from the
// canvas.
struct Drift : EasedLines {
  Drift();

  CanvasSettings canvas;

  bool ribbons() const { return canvas.finish == Finish::Ribbons; }
  // The part of the world that is on show.
  Box view() const;
  float cellsPerPixel() const { return view().size().x / canvas.width; }
  StreakStyle streakStyle() const;
  Streak streakOf(const Line& line, const StreakStyle& style) const;
  Vec2 reachOf(const Line& line, const StreakStyle& style) const;
  // Too short to be worth drawing.
  bool culls(Vec2 reach) const;
};

void beginRun(Drift& drift, std::uint64_t seed);
void absorbEvent(Drift& drift, const std::function<void()>& event);

}  // namespace spindrift
