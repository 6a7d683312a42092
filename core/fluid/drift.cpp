#include "core/fluid/drift.h"

namespace spindrift {

namespace {

// Ribbons hide the walls, and read a finer noise than plain lines:
// 0.09 where those have 0.035, at 96 cells across.
constexpr float ribbonZoom = 1.15F;
constexpr float ribbonNoiseCells = 96 * 0.09F / 0.035F;
constexpr int ribbonMargin = 4;

CanvasSizes sizesOf(const Drift& drift) {
  const float width = drift.canvas.width;
  return drift.ribbons() ? ribbonSizes(width) : plainSizes(width);
}

}  // namespace

Drift::Drift() {
  noise = {.scale = 0.035F,
           .speed = 0.04F,
           .wanders = true,
           .startTime = 15};
  brush = 4;
  prewarm = 900;
  look.pick = 29 * 88 + 44;
}

Box Drift::view() const {
  const float across =
      float(columns + 2) / (ribbons() ? ribbonZoom : 1);
  return Box::around(inside().centre(),
                     Vec2(across, across / canvas.aspect) / 2.0F);
}

StreakStyle Drift::streakStyle() const {
  StreakStyle style = EasedLines::streakStyle();
  style.view = view();
  style.length = sizesOf(*this).length * cellsPerPixel();
  style.thickness = sizesOf(*this).thickness * cellsPerPixel();
  if (ribbons()) {
    const auto rms = float(std::sqrt(2 * meanEnergy(fluid.velocity)));
    style.reference = std::max(1.4F * rms, 1e-3F);
  }
  return style;
}

Streak Drift::streakOf(const Line& line,
                       const StreakStyle& style) const {
  return ribbons() ? ribbonStreak(line, style)
                   : plainStreak(line, style);
}

Vec2 Drift::reachOf(const Line& line, const StreakStyle& style) const {
  return ribbons() ? ribbonReach(line, style) : plainReach(line, style);
}

bool Drift::culls(Vec2 reach) const {
  return glm::length(reach) < canvas.cull * cellsPerPixel();
}

void beginRun(Drift& drift, std::uint64_t seed) {
  drift.seed = seed;
  absorbEvent(drift, [] {});
}

void absorbEvent(Drift& drift, const std::function<void()>& event) {
  keepNoiseSteady(drift, event);
  const bool ribbons = drift.ribbons();
  const glm::ivec2 cells =
      cellsFor(drift.canvas.width, drift.canvas.aspect);
  drift.columns = cells.x - 2;
  drift.rows = cells.y - 2;
  drift.solver.forced =
      ribbons ? Forced::EveryCell : Forced::Checkerboard;
  drift.noise.finer = ribbons ? ribbonNoiseCells / float(cells.x) : 1;
  fitGrid(drift);
  const float spacing = sizesOf(drift).spacing * drift.cellsPerPixel();
  arrange(drift, LineLayout::covering(drift.view(), spacing,
                                      ribbons ? ribbonMargin : 0));
}

}  // namespace spindrift
