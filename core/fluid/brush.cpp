#include "core/fluid/brush.h"

#include "core/fluid/walls.h"
#include "core/math/random.h"

namespace spindrift {
namespace {

//> cover
// 1 on the stroke, falling off as a Gaussian of the distance to its
// nearest point, and cut off at four radii.
float cover(const Stroke& stroke, Vec2 cell) {
  const Vec2 along = stroke.to - stroke.from;
  const float share = glm::dot(cell - stroke.from, along) /
                      std::max(glm::dot(along, along), 1e-12F);
  const Vec2 nearest =
      stroke.from + std::clamp(share, 0.0F, 1.0F) * along;
  const Vec2 away = (cell - nearest) / stroke.radius;
  const float squared = glm::dot(away, away);
  return squared < 16 ? math::exp(-squared / 2) : 0;
}
//<

// The lowest and the highest cell that a stroke can reach.
std::pair<glm::ivec2, glm::ivec2> reachOf(const Stroke& stroke,
                                          const Grid& grid) {
  const float reach = 4 * stroke.radius;
  return {nearestCell(grid, glm::min(stroke.from, stroke.to) - reach),
          nearestCell(grid, glm::max(stroke.from, stroke.to) + reach)};
}

}  // namespace

//> drag-fluid
// Under the brush, the fluid closes a share of the gap between its
// own velocity and the brush's.
void dragFluid(Fluid& fluid, const Stroke& stroke, Vec2 brushVelocity,
               float grip, auto trace) {
  Velocity& v = fluid.velocity;
  const auto [low, high] = reachOf(stroke, v.x);
  for (int j = low.y; j <= high.y; ++j)
    for (int i = low.x; i <= high.x; ++i) {
      const float weight = cover(stroke, Vec2(i, j));
      const Vec2 before = v.at(i, j);
      const Vec2 gap = brushVelocity - before;
      const Vec2 after = before + grip * weight * gap;
      TRACE(trace.of(i, j), weight, before, brushVelocity, gap, after);
      v.set(i, j, after);
    }
  applyWalls(v, fluid.walls);
}
//<
TRACEABLE(void, dragFluid, Fluid&, const Stroke&, Vec2, float);

//> paint-dye
// Each cell fills a share of the room that it has left.
void paintDye(Dye& dye, const Stroke& stroke, float ink, auto trace) {
  const auto [low, high] = reachOf(stroke, dye.amount);
  for (int j = low.y; j <= high.y; ++j)
    for (int i = low.x; i <= high.x; ++i) {
      const float weight = cover(stroke, Vec2(i, j));
      const float added = ink * weight * (1 - dye.amount(i, j));
      dye.amount(i, j) += added;
      TRACE(trace.of(i, j), weight, added, dye.amount(i, j));
      dye.expected += added;
    }
}
//<
TRACEABLE(void, paintDye, Dye&, const Stroke&, float);

Vec2 tapPlace(int tap, int taps, const Box& field) {
  const float angle = 2 * pi * (float(tap) + 0.3F) / float(taps);
  return field.at(0.5F + 0.3F * direction(angle));
}

std::optional<Stroke> handStroke(const Box& field, float radius,
                                 std::uint64_t seed, int frame) {
  constexpr int period = 48;
  constexpr int lasts = 24;
  constexpr float goldenAngle = 2.39996F;
  const int count = frame / period;
  const int age = frame % period;
  if (age >= lasts) return std::nullopt;
  // From near the rim towards the middle, bending to one side.
  const float angle =
      goldenAngle * float(count % 1000) + chance(seed, count, 0);
  const Vec2 outward = direction(angle);
  const float bend = 0.5F * (chance(seed, count, 1) - 0.5F);
  const auto placeAt = [&](int frames) {
    const float t = float(frames) / lasts;
    return field.at(0.5F + (0.42F - 0.36F * t) * outward +
                    bend * t * t * turnedLeft(outward));
  };
  return Stroke{placeAt(age), placeAt(age + 1), radius};
}

}  // namespace spindrift
