#pragma once

#include <stdexcept>

#include "app/cli/arguments.h"
#include "app/cli/display.h"
#include "core/sim/timeline.h"

namespace spindrift {

class BlowUpError : public std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The run that a command describes, played on the same Timeline as the window uses.
class ScriptedRun {
 public:
  explicit ScriptedRun(const Command& command) : command_(command), run_(command.run) {}

  bool wantsGpu() const;
  // Builds frame 0. Falls back to the CPU, and says so, unless the GPU was asked for by name.
  void start(const Display& display, TimelineOptions options);
  // Plays to the last frame, showing `row` frame 0, every Kth frame and the last, each before its
  // events. Then writes the dumps. Throws BlowUpError.
  void play(const std::function<void(Frame, const Simulation&)>& row = {});

  // After play(): the last frame with its events applied.
  std::unique_ptr<Simulation> readyForNextFrame() const;
  std::unique_ptr<Timeline> takeTimeline() { return std::move(timeline_); }
  [[noreturn]] void reportBlowUp(const QString& when, const Simulation& state) const;

 private:
  void noteIdleInput() const;
  bool canApply(const Event& event) const;
  void writeDumps() const;

  const Command& command_;
  const Experiment& run_;
  std::unique_ptr<Timeline> timeline_;
  bool hasGraphics_ = false;
};

}  // namespace spindrift
