#include "core/math/curves.h"

#include <algorithm>

namespace spindrift {

//> fill
// Two triangles hang from each segment, down to the floor.
std::vector<Vec2> trianglesUnder(std::span<const Vec2> path,
                                 float floor) {
  std::vector<Vec2> corners;
  for (int i = 0; i + 1 < sizeOf(path); ++i) {
    const Vec2 left = path[i];
    const Vec2 right = path[i + 1];
    const Vec2 lowLeft(left.x, floor);
    const Vec2 lowRight(right.x, floor);
    corners.insert(corners.end(), {left, lowLeft, lowRight});
    corners.insert(corners.end(), {left, lowRight, right});
  }
  return corners;
}
//<

//> midpoint-curve
Vec2 quadraticBezier(Vec2 from, Vec2 control, Vec2 to, float t) {
  const Vec2 early = glm::mix(from, control, t);
  const Vec2 late = glm::mix(control, to, t);
  return glm::mix(early, late, t);
}

// From midpoint to midpoint, with the point between as the control.
Path midpointCurve(std::span<const Vec2> points, int steps,
                   CurveEnds ends) {
  Path path;
  if (ends == CurveEnds::Closed) path.push_back(points.front());
  for (int i = 1; i + 1 < sizeOf(points); ++i) {
    const Vec2 from = (points[i - 1] + points[i]) / 2.0F;
    const Vec2 to = (points[i] + points[i + 1]) / 2.0F;
    for (int step = 0; step <= steps; ++step) {
      const float t = float(step) / float(steps);
      path.push_back(quadraticBezier(from, points[i], to, t));
    }
  }
  if (ends == CurveEnds::Closed) path.push_back(points.back());
  return path;
}
//<

//> catmull-rom
// Through every point, heading from its left to its right neighbour.
Path catmullRomCurve(std::span<const Vec2> points, int steps) {
  const int last = sizeOf(points) - 1;
  Path path{points.front()};
  for (int i = 0; i < last; ++i) {
    const Vec2 p0 = points[std::max(i - 1, 0)];
    const Vec2 p1 = points[i];
    const Vec2 p2 = points[i + 1];
    const Vec2 p3 = points[std::min(i + 2, last)];
    const Vec2 b = 0.5F * (p2 - p0);
    const Vec2 c = p0 - 2.5F * p1 + 2.0F * p2 - 0.5F * p3;
    const Vec2 d = 0.5F * (p3 - p0) + 1.5F * (p1 - p2);
    for (int step = 1; step <= steps; ++step) {
      const float t = float(step) / float(steps);
      path.push_back(p1 + t * (b + t * (c + t * d)));
    }
  }
  return path;
}
//<

}  // namespace spindrift
