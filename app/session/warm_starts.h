#pragma once

#include "lessons/course/lab/batch.h"
#include "lessons/course/lab/start.h"

namespace spindrift {

// A state that is being worked out in the background, on the CPU. Letting go of it gives that up.
class WarmStart {
 public:
  // This many frames after frame 0.
  WarmStart(const Lesson& of, Origin from, Frame frames);
  explicit WarmStart(std::unique_ptr<Simulation> ready) : state_(std::move(ready)) {}

  // Waits this long for it, as a Batch does.
  bool isReady(int milliseconds = 0) { return !work_ || work_->waitFor(milliseconds); }
  double progress() const { return progress_; }
  // Only once it is ready.
  const Simulation& state() const { return *state_; }

  const Lesson* lesson = nullptr;
  Origin origin;

 private:
  std::atomic<double> progress_ = 0;
  std::unique_ptr<Simulation> state_;
  std::optional<Batch> work_;
};

// Remembers each lesson's default start, and its latest other one.
class WarmStarts {
 public:
  // Frame 0. Settings that the physics never reads are left at their defaults.
  std::shared_ptr<WarmStart> start(const Lesson& lesson, Origin origin);
  // The same, but not remembered, and ready at once if there is nothing to pre-warm.
  static std::shared_ptr<WarmStart> startOnce(const Lesson& lesson, Origin origin, GpuPort* gpu);
  // The frame that the lesson's page opens on.
  std::shared_ptr<WarmStart> opening(const Lesson& lesson);
  void wait();

 private:
  std::vector<std::shared_ptr<WarmStart>> kept_;
};

}  // namespace spindrift
