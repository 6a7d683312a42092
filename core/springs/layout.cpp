#include "core/springs/layout.h"

#include <algorithm>

namespace spindrift {

//> surface
// N points have N − 1 gaps, so the last one lands on the far edge.
float pointX(int i, int count) {
  const float gap = chainWidth / float(std::max(count - 1, 1));
  return float(i) * gap;
}

Path surfacePoints(const Chain& chain) {
  Path points;
  for (int i = 0; i < chain.size(); ++i)
    points.emplace_back(pointX(i, chain.size()), chain.height[i]);
  return points;
}
//<

//> nearest
// Clamped, because the pointer can be beyond either end.
int nearestPoint(float x, int count) {
  const float share = std::clamp(x / chainWidth, 0.0F, 1.0F);
  return nearestInt(share * float(count - 1));
}
//<

// A straight line would be a ring of infinite radius.
float Bend::amount() const {
  return std::max(morph, 0.002F);
}

float Bend::middleAngle() const {
  return pi / 2 * (1 + amount());
}

Vec2 Bend::centre() const {
  return ringRadius * (amount() - 1 / amount()) *
         direction(middleAngle());
}

Vec2 Bend::outward(float along) const {
  return direction(middleAngle() + 2 * pi * amount() * (along - 0.5F));
}

Vec2 Bend::place(float along, float height) const {
  const float kept = std::max(height, 6 - ringRadius);
  return centre() + (ringRadius / amount() + kept) * outward(along);
}

Vec2 Bend::unbend(Vec2 point) const {
  const Vec2 offset = point - centre();
  const float turn =
      std::remainder(angleOf(offset) - middleAngle(), 2 * pi);
  const float along = 0.5F + turn / (2 * pi * amount());
  return {std::clamp(along, 0.0F, 1.0F),
          glm::length(offset) - ringRadius / amount()};
}

}  // namespace spindrift
