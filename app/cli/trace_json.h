#pragma once

#include <string>

#include "lessons/kit/lesson.h"

namespace spindrift {

// What the probes see of the picked element in the frame after a state. Null if that frame blows up.
std::optional<std::string> traceJson(const Lesson& lesson, const Simulation& state);

}  // namespace spindrift
