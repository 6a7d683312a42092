#pragma once

#include <cstdint>
#include <vector>

#include "core/fluid/fluid.h"
#include "core/math/trace.h"

namespace spindrift {

// One of the fixed lines that reveal the flow.
struct Line {
  Vec2 anchor{};
  Vec2 eased{};
  Vec2 easedRate{};  // ribbons only
  float whim = 0;    // its fixed random number, 0…1
};

struct LineLayout {
  Vec2 first{};
  float spacing = 1;
  int across = 0;
  int up = 0;
  bool operator==(const LineLayout&) const = default;

  // Centred on `view`, with `margin` more rows beyond each edge.
  static LineLayout covering(const Box& view, float spacing,
                             int margin);
  int nearest(Vec2 point) const;
};

struct Lines {
  LineLayout layout;
  std::vector<Line> all;
};

// New lines start at the flow's present velocity.
Lines makeLines(const LineLayout& layout, const Velocity& flow,
                std::uint64_t seed);

enum class Sampling { Bilinear, Nearest };

struct Easing {
  Sampling sampling = Sampling::Bilinear;
  float rate = 1.5F;  // a second
};

Vec2 flowUnder(const Line& line, const Velocity& flow,
               Sampling sampling, auto trace);
inline Vec2 flowUnder(const Line& line, const Velocity& flow,
                      Sampling sampling) {
  return flowUnder(line, flow, sampling, untraced);
}
void easeVectors(Lines& lines, const Velocity& flow,
                 const Easing& easing, float seconds, auto trace);
void easeAngles(Lines& lines, const Velocity& flow,
                const Easing& easing, float seconds, auto trace);
void springLines(Lines& lines, const Velocity& flow, Sampling sampling,
                 auto trace);

}  // namespace spindrift
