#include "core/fluid/streaks.h"

namespace spindrift {
namespace {

// 0 at the top left of the view, 1 at the bottom right.
float diagonal(const Line& line, const StreakStyle& style) {
  const Vec2 share = (line.anchor - style.view.low) / style.view.size();
  return (share.x + 1 - share.y) / 2;
}

// What something is at rest, and at full pace.
struct Span {
  float slow;
  float fast;

  float at(float pace) const { return slow + (fast - slow) * pace; }
};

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
                     0.1F * math::sin(0.1F * style.seconds);
  TRACE(trace, speed, tone);
  return {.anchor = line.anchor,
          .reach = plainReach(line, style),
          .thickness = style.thickness,
          .colour = driftPalette().at(tone, style.mix),
          .alpha = 0.45F + 0.5F * speed};
}
//<
TRACEABLE(Streak, plainStreak, const Line&, const StreakStyle&);

//> ribbon-reach
// Here the reference is 1.4 × the field's RMS speed. No two ribbons
// are quite as long, or their tips would line up.
Vec2 ribbonReach(const Line& line, const StreakStyle& style) {
  constexpr float mostShortened = 0.3F;
  const float speed = glm::length(line.eased) / style.reference;
  const float share =
      math::tanh(speed) * (1 - mostShortened * line.whim);
  return style.length * share * unit(line.eased);
}
//<

//> ribbon-streak
// Fast ribbons are wide and bright; their direction picks the hue.
Streak ribbonStreak(const Line& line, const StreakStyle& style,
                    auto trace) {
  constexpr float fullSpeed = 0.8F;  // of the reference
  constexpr float turnRate = 0.05F;  // radians a second
  constexpr float headingWeight = 0.42F;
  constexpr float placeWeight = 0.45F;
  constexpr Span width{.slow = 0.2F, .fast = 1};
  constexpr Span alpha{.slow = 0.15F, .fast = 0.9F};
  constexpr Span tipAlpha{.slow = 0.35F, .fast = 1};

  const Vec2 flow = line.eased / style.reference;
  const float pace = glm::smoothstep(0.0F, fullSpeed, length(flow));
  const Vec2 warmest = direction(turnRate * style.seconds);
  const float heading = glm::dot(flow, warmest);
  const float place = diagonal(line, style) - 0.5F;
  const float tone =
      0.5F + headingWeight * heading + placeWeight * place;
  TRACE(trace, flow, pace, warmest, heading, place, tone);
  return {.anchor = line.anchor,
          .reach = ribbonReach(line, style),
          .thickness = style.thickness * width.at(pace),
          .colour = ribbonPalette().at(tone, style.mix),
          .alpha = alpha.at(pace),
          .tipAlpha = tipAlpha.at(pace)};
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
