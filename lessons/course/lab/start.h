#pragma once

#include "lessons/course/lab/job.h"
#include "lessons/kit/lesson.h"

namespace spindrift {

struct Load {
  int field = 0;
  Table table;
  bool operator==(const Load&) const = default;
};

// All that frame 0 is made from.
struct Origin {
  std::vector<double> values;
  std::uint64_t seed = defaultSeed;
  // Put in after any pre-warming.
  std::vector<Load> loads;
  bool operator==(const Origin&) const = default;
};

// A table is left out if the parameters have given its field another shape.
void applyLoads(Simulation& simulation, const std::vector<Load>& loads);
bool fits(const Load& load, const Simulation& simulation);
// Throws an InputError, naming both shapes, if one would be left out.
void checkLoads(const Lesson& lesson, const Simulation& simulation, const std::vector<Load>& loads);

// Told the share of the pre-warming that is done.
using WarmUpProgress = std::function<void(double)>;

// Frame 0, pre-warmed. Pre-warming stops early at a blow-up.
Job<std::unique_ptr<Simulation>> warmedUp(const Lesson& lesson, std::vector<double> values,
                                          std::uint64_t seed = defaultSeed, GpuPort* gpu = nullptr,
                                          WarmUpProgress progress = {});

bool asksForGpu(const Lesson& lesson, const Event& event);
bool asksForGpu(const Lesson& lesson, const std::vector<double>& values);
std::vector<double> onCpu(const Lesson& lesson, std::vector<double> values);

std::vector<double> valuesOf(const Simulation& simulation);

}  // namespace spindrift
