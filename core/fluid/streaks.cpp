#include "core/fluid/streaks.h"

namespace spindrift {
namespace {

// 0 at the top left of the view, 1 at the bottom right.
float diagonal(const Line& line, const StreakStyle& style) {
  const Vec2 share = (line.anchor - style.view.low) / style.view.size();
  return (share.x + 1 - share.y) / 2;
}

const Palette& ribbonPalette() {
  static const Palette palette{{186, 95, 58}, {222, 95, 60},
                               {264, 90, 60}, {322, 90, 58},
                               {8, 100, 63},  {42, 100, 62}};
  return palette;
}

}  // namespace

//> plain-reach
// "Speed" is 0…1: how near the line's vector is to the reference.
static float speedOf(const Line& line, const StreakStyle& style) {
  return std::min(glm::length(line.eased) / style.reference, 1.0F);
}

Vec2 plainReach(const Line& line, const StreakStyle& style) {
  return style.length * speedOf(line, style) * unit(line.eased);
}
//<

//> plain-streak
const Palette& driftPalette() {
  static const Palette palette{{258, 90, 56},   // violet
                               {316, 90, 56},   // magenta
                               {8, 100, 64},    // coral
                               {42, 100, 62},   // gold
                               {188, 95, 62}};  // cyan
  return palette;
}

Streak plainStreak(const Line& line, const StreakStyle& style,
                   auto trace) {
  const float speed = speedOf(line, style);
  const float tone = 0.55F * speed + 0.35F * diagonal(line, style) +
                     0.1F * std::sin(0.1F * style.seconds);
  TRACE(trace, speed, tone);
  return {.anchor = line.anchor,
          .reach = plainReach(line, style),
          .thickness = style.thickness,
          .colour = driftPalette().at(tone, style.mix),
          .alpha = 0.45F + 0.5F * speed};
}
//<
TRACEABLE(Streak, plainStreak, const Line&, const StreakStyle&);

//> ribbon-streak
// Here the reference is 1.4 × the field's RMS speed.
Vec2 ribbonReach(const Line& line, const StreakStyle& style) {
  const float q = glm::length(line.eased) / style.reference;
  const float share = std::tanh(q) * (1 - 0.3F * line.whim);
  return style.length * share * unit(line.eased);
}

// Fast ribbons are wide and bright; their direction picks the hue.
Streak ribbonStreak(const Line& line, const StreakStyle& style,
                    auto trace) {
  const Vec2 e = line.eased / style.reference;
  const float b = glm::smoothstep(0.0F, 1.0F, 1.25F * glm::length(e));
  const Vec2 warm = direction(0.05F * style.seconds);
  const float tone = 0.5F + 0.42F * glm::dot(e, warm) +
                     0.45F * (diagonal(line, style) - 0.5F);
  TRACE(trace, e, b, warm, tone);
  return {.anchor = line.anchor,
          .reach = ribbonReach(line, style),
          .thickness = style.thickness * (0.2F + 0.8F * b),
          .colour = ribbonPalette().at(tone, style.mix),
          .alpha = 0.15F + 0.75F * b,
          .tipAlpha = 0.35F + 0.65F * b};
}
//<
TRACEABLE(Streak, ribbonStreak, const Line&, const StreakStyle&);

//> sizes
// Everything follows from the width of the canvas, in pixels.
CanvasSizes plainSizes(float width) {
  return {.spacing = std::max(20.0F, width / 55),
          .length = std::max(60.0F, width / 8),
          .thickness = std::max(2.0F, width / 240)};
}

CanvasSizes ribbonSizes(float width) {
  return {.spacing = width / 80,
          .length = width / 10,
          .thickness = width / 260};
}

// Walls included. The rows keep the cells square.
glm::ivec2 cellsFor(float width, float aspect) {
  const int across = std::clamp(nearestInt(width / 14), 40, 96);
  return {across, nearestInt(float(across) / aspect)};
}
//<

}  // namespace spindrift
