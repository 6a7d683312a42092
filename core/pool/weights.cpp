#include "core/pool/weights.h"

namespace spindrift::pool {
namespace {

float shorterSide(const Sheet& sheet) {
  return float(std::min(sheet.columns, sheet.rows));
}

//> regions
bool covers(Region region, const Sheet& sheet, Vec2 place) {
  const Vec2 offset = place - sheet.across(Vec2(0.5F));
  const float radius = 0.24F * shorterSide(sheet);
  if (region == Region::Half) return offset.x > 0;
  if (region == Region::Slant) return offset.x + 0.7F * offset.y > 0;
  if (region == Region::Disc)
    return glm::length(offset + Vec2(radius / 2, 0)) < radius;
  return false;
}
//<

}  // namespace

void paintRegion(Sheet& sheet, const Ballast& ballast) {
  for (int p = 0; p < sheet.count(); ++p)
    if (covers(ballast.region, sheet, sheet.pointOf(p)))
      sheet.weights[p] = ballast.heavy;
}

void paintStroke(Sheet& sheet, Vec2 from, Vec2 to, double weight) {
  const float radius = std::max(0.07F * shorterSide(sheet), 1.0F);
  const Vec2 heading = unit(to - from);
  const float length = glm::distance(from, to);
  for (int p = 0; p < sheet.count(); ++p) {
    const Vec2 offset = Vec2(sheet.pointOf(p)) - from;
    const float along =
        std::clamp(glm::dot(offset, heading), 0.0F, length);
    if (glm::distance(offset, along * heading) <= radius)
      sheet.weights[p] = weight;
  }
}

}  // namespace spindrift::pool
