#include "core/fluid/lines.h"

#include "core/math/random.h"

namespace spindrift {

LineLayout LineLayout::covering(const Box& view, float spacing,
                                int margin) {
  const Vec2 fitting =
      glm::max(glm::round(view.size() / spacing), 1.0F);
  const Vec2 count = fitting + 2.0F * float(margin);
  const Vec2 first = view.centre() - spacing * (count - 1.0F) / 2.0F;
  return {first, spacing, int(count.x), int(count.y)};
}

int LineLayout::nearest(Vec2 point) const {
  const Vec2 last(across - 1, up - 1);
  const Vec2 place =
      glm::clamp((point - first) / spacing, Vec2(0), last);
  return nearestInt(place.x) + across * nearestInt(place.y);
}

Lines makeLines(const LineLayout& layout, const Velocity& flow,
                std::uint64_t seed) {
  Lines lines{layout, {}};
  for (int j = 0; j < layout.up; ++j)
    for (int i = 0; i < layout.across; ++i) {
      const Vec2 anchor = layout.first + layout.spacing * Vec2(i, j);
      const float whim = chance(seed, 0, sizeOf(lines.all));
      lines.all.push_back({anchor, flow.sample(anchor), Vec2(0), whim});
    }
  return lines;
}

Vec2 flowUnder(const Line& line, const Velocity& flow,
               Sampling sampling, auto trace) {
  if (sampling == Sampling::Bilinear)
    return flow.sample(line.anchor, trace);
  const glm::ivec2 cell = nearestCell(flow.x, line.anchor);
  return flow.at(cell.x, cell.y);
}
TRACEABLE(Vec2, flowUnder, const Line&, const Velocity&, Sampling);

//> ease
// Two short steps close the same share of the gap as one long one.
void easeVectors(Lines& lines, const Velocity& flow,
                 const Easing& easing, float seconds, auto trace) {
  const float share = 1 - math::exp(-easing.rate * seconds);
  for (int i = 0; i < sizeOf(lines.all); ++i) {
    Line& line = lines.all[i];
    TRACE(trace.of(i), share, line.eased);
    const Vec2 target =
        flowUnder(line, flow, easing.sampling, trace.of(i));
    line.eased += share * (target - line.eased);
    TRACE(trace.of(i), target, line.eased);
  }
}
//<
TRACEABLE(void, easeVectors, Lines&, const Velocity&, const Easing&,
          float);

//> ease-angles
// Wrong on purpose: +179° and −179° are neighbours, but not to this.
void easeAngles(Lines& lines, const Velocity& flow,
                const Easing& easing, float seconds, auto trace) {
  const float share = 1 - math::exp(-easing.rate * seconds);
  for (int i = 0; i < sizeOf(lines.all); ++i) {
    Line& line = lines.all[i];
    TRACE(trace.of(i), share);
    const Vec2 target =
        flowUnder(line, flow, easing.sampling, trace.of(i));
    const float angle =
        glm::mix(angleOf(line.eased), angleOf(target), share);
    const float speed =
        glm::mix(glm::length(line.eased), glm::length(target), share);
    line.eased = speed * direction(angle);
    TRACE(trace.of(i), target, angle, speed, line.eased);
  }
}
//<
TRACEABLE(void, easeAngles, Lines&, const Velocity&, const Easing&,
          float);

//> spring-lines
// Chapter 1 again: each tip is on a spring, with friction. No two
// springs are quite alike, so the lines comb apart as the flow turns.
void springLines(Lines& lines, const Velocity& flow, Sampling sampling,
                 auto trace) {
  constexpr float seconds = 1.0F / 60;
  for (int i = 0; i < sizeOf(lines.all); ++i) {
    Line& line = lines.all[i];
    const Vec2 gap =
        flowUnder(line, flow, sampling, trace.of(i)) - line.eased;
    const Vec2 spring = (4 + 7.7F * line.whim) * gap;
    const Vec2 drag = -(4.5F - 0.55F * line.whim) * line.easedRate;
    line.easedRate += seconds * (spring + drag);
    line.eased += seconds * line.easedRate;
    TRACE(trace.of(i), gap, spring, drag, line.easedRate, line.eased);
  }
}
//<
TRACEABLE(void, springLines, Lines&, const Velocity&, Sampling);

}  // namespace spindrift
