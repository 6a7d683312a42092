// A whole frame of further/solvers, with each solver and at each size, on one thread.

#include <cstdio>

#include "core/sim/runner.h"
#include "lessons/chapters/catalog.h"
#include "lessons/course/input/link.h"
#include "lessons/course/input/names.h"
#include "tests/support/start_run.h"

using namespace spindrift;

namespace {

struct Timing {
  double ms = 1e9;
  double residual = 0;
};

// The best frame, so that other work on the machine drops out. The flow is stirred up first.
Timing timingOf(const QString& settings, bool forced, int frames) {
  const Lesson& lesson = lessonNamed("further/solvers");
  const auto state =
      startRun(lesson, parseSceneLink(lesson, "start:" + settings).appliedTo(lesson.defaults()));
  for (int frame = 0; frame < 10; ++frame) stepFrame(*state);
  if (!forced) state->apply(Change{indexOf(lesson.parameters, "force").value(), 0});
  Timing timing;
  for (int frame = 0; frame < frames; ++frame) {
    const double before = steadyMs();
    stepFrame(*state);
    if (!state->blownUp()) timing.ms = std::min(timing.ms, steadyMs() - before);
  }
  timing.residual = state->observe(indexOf(lesson.observables, "residual").value());
  return timing;
}

}  // namespace

int main() try {
  std::puts("size  solver        force  ms/frame  ns/cell  × sweeps  residual");
  for (const int size : {64, 128, 256, 512}) {
    double sweeps = 0;
    for (const auto& [solver, forced] :
         {std::pair{"gauss-seidel", false}, {"red-black", false}, {"fast", false}, {"fast", true}}) {
      const Timing timing =
          timingOf(QString("size=%1&solver=%2").arg(size).arg(solver), forced, solver[0] == 'f' ? 300 : 10);
      if (sweeps == 0) sweeps = timing.ms;
      std::printf("%4d  %-13s %-5s %9.3f %8.1f %9.1f %9.1e\n", size, solver, forced ? "on" : "off", timing.ms,
                  1e6 * timing.ms / size / size, sweeps / timing.ms, timing.residual);
    }
  }
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
