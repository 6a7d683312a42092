#include "core/mechanics/cavity.h"

#include "core/mechanics/solver.h"

namespace spindrift::cavity {
namespace {

// The earlier kernels leave slippery walls behind them.
void restoreWalls(Cavity& m) {
  holdWalls(m.fluid.velocity, m.noSlip, untraced);
}

constexpr auto projectWithin = [](Cavity& m, Turn turn, auto trace) {
  if (turn.round == 0 && m.warmStart)
    resumeProjection(m.fluid, m.otherPressure, trace);
  else
    drift::solver::project(m, turn, trace);
  if (!m.fluid.solving) restoreWalls(m);
};

// Where the stream function is lowest, as a share of the box: the eye of the main eddy.
Vec2 eyeOf(const Cavity& m) {
  const Grid stream = streamFunction(m.fluid.velocity);
  glm::ivec2 eye(m.columns / 2, m.rows);
  for (int j = 1; j <= m.rows; ++j)
    for (int i = 1; i <= m.columns; ++i)
      if (stream(i, j) < stream(eye.x, eye.y)) eye = {i, j};
  return (Vec2(eye) - 0.5F) / float(m.columns);
}

}  // namespace

namespace phase {
constexpr Phase<Cavity> walls("walls", [](Cavity& m, auto trace) {
  holdWalls(m.fluid.velocity, m.noSlip, trace.watching({m.pickedCell().x}));
});
constexpr Phase<Cavity> diffuse(
    "diffuse",
    [](Cavity& m, Turn turn, auto trace) {
      drift::solver::diffuse(m, turn, trace);
      restoreWalls(m);
    },
    [](const Cavity& m) { return m.solver.diffusionSweeps; });
constexpr Phase<Cavity> project("project", projectWithin, drift::solver::projects<&PhaseSwitches::project>);
constexpr Phase<Cavity> reproject("reproject", projectWithin,
                                  drift::solver::projects<&PhaseSwitches::reproject>);
constexpr Phase<Cavity> tracers("trace",
                                [](Cavity& m) { carryTracers(m.tracers, m.fluid.velocity, m.solver.dt); });
}  // namespace phase

namespace observable {
constexpr Observable<Cavity> error("error", [](const Cavity& m) { return publishedError(m.fluid.velocity); });
constexpr Observable<Cavity> eyeX("eye_x", [](const Cavity& m) { return eyeOf(m).x; });
constexpr Observable<Cavity> eyeY("eye_y", [](const Cavity& m) { return eyeOf(m).y; });
}  // namespace observable

namespace action {
// A drag pushes at up to the lid's speed, whatever the grid.
constexpr Action<Cavity> disturb = onPointer<Cavity>([](Cavity& m, const Pointer& pointer) {
  const float radius = float(m.columns) / 20;
  if (pointer.down && m.pointer.down) {
    const Vec2 drag = (pointer.position - m.pointer.position) / radius;
    addSplash(m.fluid.velocity, {.centre = pointer.position,
                                 .radius = radius,
                                 .along = std::min(glm::length(drag), 1.0F) * unit(drag)});
  }
  m.pointer = pointer;
});
}  // namespace action

}  // namespace spindrift::cavity
