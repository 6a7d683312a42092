#pragma once

#include <span>
#include <vector>

#include "core/math/vec.h"

namespace spindrift {

using Path = std::vector<Vec2>;

enum class CurveEnds { Closed, Open };

// Triangles, three corners each, between a path and a floor.
std::vector<Vec2> trianglesUnder(std::span<const Vec2> path,
                                 float floor);

Vec2 quadraticBezier(Vec2 from, Vec2 control, Vec2 to, float t);

// Both take at least two points and cut each span into `steps` lines.
Path midpointCurve(std::span<const Vec2> points, int steps,
                   CurveEnds ends);
Path catmullRomCurve(std::span<const Vec2> points, int steps);

}  // namespace spindrift
