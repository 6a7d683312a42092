#pragma once

#include "lessons/course/lab/start.h"

namespace spindrift {

struct Work;

// The causes of a run, not its states.
struct Experiment {
  const Lesson* lesson = nullptr;
  Origin origin;
  // In order.
  std::vector<TimedEvent> events;
  Frame frames = 600;
  // What its maker had set up around it, if anything. No run depends on it.
  std::shared_ptr<const Work> work;
};

}  // namespace spindrift
