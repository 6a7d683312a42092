#pragma once

#include "core/math/grid.h"

namespace spindrift {

// In cells a second.
struct Velocity {
  Grid x;
  Grid y;

  Velocity() = default;
  Velocity(int columns, int rows)
      : x(columns, rows), y(columns, rows) {}

  int columns() const { return x.columns(); }
  int rows() const { return x.rows(); }
  Vec2 at(int i, int j) const { return {x(i, j), y(i, j)}; }
  void set(int i, int j, Vec2 v) {
    x(i, j) = v.x;
    y(i, j) = v.y;
  }
  void add(int i, int j, Vec2 v) { set(i, j, at(i, j) + v); }
  template <class Trace = Untraced>
  Vec2 sample(Vec2 point, Trace trace = {}) const {
    const Corners corners = cornersAround(point, x, trace);
    return {blend(x, corners), blend(y, corners)};
  }
};

// Off leaves the ring of wall cells at zero.
enum class Walls { On, Off };

struct Fluid {
  Velocity velocity;
  Velocity previous;  // what the running phase started from
  Grid divergence;    // as the latest projection found it
  Grid pressure;
  // Part-way through a projection: found, but not yet subtracted.
  bool solving = false;
  Walls walls = Walls::Off;

  int columns() const { return velocity.columns(); }
  int rows() const { return velocity.rows(); }
};

// Keeps the flow's shape on the new grid.
void resize(Fluid& fluid, int columns, int rows);

glm::ivec2 nearestCell(const Grid& grid, Vec2 point);

float curlAt(const Velocity& v, int i, int j);
// The mean of ½|v|².
double meanEnergy(const Velocity& v);
double rmsDivergence(const Velocity& v);

//> divergence-at
// What flows out of a cell, less what flows in.
inline float netOutflow(const Velocity& v, int i, int j, auto trace) {
  const float sideways = v.x(i + 1, j) - v.x(i - 1, j);
  const float upward = v.y(i, j + 1) - v.y(i, j - 1);
  TRACE(trace, v.x(i + 1, j), v.x(i - 1, j), sideways);
  TRACE(trace, v.y(i, j + 1), v.y(i, j - 1), upward);
  return (sideways + upward) / 2;
}
//<

inline float divergenceAt(const Velocity& v, int i, int j) {
  return netOutflow(v, i, j, untraced);
}

// A grid of f(v, i, j), such as divergenceAt or curlAt.
template <class PerCell>
Grid measured(const Velocity& v, PerCell f) {
  Grid result(v.columns(), v.rows());
  for (int j = 1; j <= v.rows(); ++j)
    for (int i = 1; i <= v.columns(); ++i) result(i, j) = f(v, i, j);
  return result;
}

}  // namespace spindrift
