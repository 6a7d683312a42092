#pragma once

#include <QThreadPool>
#include <atomic>
#include <memory>

#include "lessons/start.h"

namespace spindrift {

// A state that another thread is working out, on the CPU.
struct WarmStart {
  const Lesson* lesson = nullptr;
  Origin origin;
  std::atomic<double> progress = 0;
  std::atomic<bool> abandoned = false;
  std::atomic<bool> done = false;
  // Not to be read until `done`.
  std::unique_ptr<Simulation> state;
};

// Pre-warms in the background, and remembers each lesson's default start and its latest other one.
class WarmStarts {
 public:
  WarmStarts();
  ~WarmStarts();

  // Frame 0. Settings that the physics never reads are left at their defaults.
  std::shared_ptr<const WarmStart> start(const Lesson& lesson, Origin origin);
  // The same, but not remembered, and done at once if there is nothing to pre-warm.
  std::shared_ptr<const WarmStart> startOnce(const Lesson& lesson, Origin origin, GpuPort* gpu);
  // The frame that the lesson's page opens on.
  std::shared_ptr<const WarmStart> opening(const Lesson& lesson);
  void wait() { pool_.waitForDone(); }

 private:
  std::shared_ptr<WarmStart> launch(const Lesson& lesson, Origin origin, Frame frames);

  std::vector<std::shared_ptr<WarmStart>> kept_;
  QThreadPool pool_;
};

}  // namespace spindrift
