#pragma once

#include "lessons/course/lab/start.h"

namespace spindrift {

// Frame 0, pre-warmed in one go.
inline std::unique_ptr<Simulation> startRun(const Lesson& lesson, std::vector<double> values,
                                            std::uint64_t seed = defaultSeed, GpuPort* gpu = nullptr) {
  return warmedUp(lesson, std::move(values), seed, gpu).finish();
}

}  // namespace spindrift
