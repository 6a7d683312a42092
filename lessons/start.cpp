#include "lessons/start.h"

namespace spindrift {

namespace {

// clang-format off
//> prewarm
// Ordinary frames, lines and all, that nobody sees.
bool warmUp(Simulation& simulation, int frames,
            const WarmUpProgress& progress) {
  for (int frame = 0; frame < frames; ++frame) {
    if (progress && !progress(double(frame) / frames)) return false;
    stepFrame(simulation);
    if (simulation.blownUp()) break;
  }
  return true;
}
//<
// clang-format on

}  // namespace

std::unique_ptr<Simulation> startRun(const Lesson& lesson, std::vector<double> values, std::uint64_t seed,
                                     GpuPort* gpu, const WarmUpProgress& progress) {
  auto simulation = lesson.create(std::move(values), seed, gpu);
  const int frames = lesson.warmUpFrames ? lesson.warmUpFrames(*simulation) : 0;
  return warmUp(*simulation, frames, progress) ? std::move(simulation) : nullptr;
}

void applyLoads(Simulation& simulation, const std::vector<Load>& loads) {
  for (const auto& [field, table] : loads)
    if (const Table shape = simulation.field(field);
        shape.rows == table.rows && shape.columns == table.columns)
      simulation.load(field, table);
}

bool asksForGpu(const Lesson& lesson, const Change& change) {
  return lesson.parameters[change.parameter].id == "device" && change.value == 0;
}

bool asksForGpu(const Lesson& lesson, const std::vector<double>& values) {
  const auto device = indexOf(lesson.parameters, "device");
  return device && asksForGpu(lesson, Change{*device, values[*device]});
}

std::vector<double> onCpu(const Lesson& lesson, std::vector<double> values) {
  if (const auto device = indexOf(lesson.parameters, "device")) values[*device] = 1;
  return values;
}

std::vector<double> valuesOf(const Simulation& simulation) {
  std::vector<double> values(simulation.parameterCount());
  for (int i = 0; i < sizeOf(values); ++i) values[i] = simulation.parameter(i);
  return values;
}

}  // namespace spindrift
