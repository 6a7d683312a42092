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
  // Reads and checks the tables, so that bad input is reported before anything else is tried.
  explicit ScriptedRun(const Command& command);

  bool wantsGpu() const;
  // Builds frame 0. Falls back to the CPU, and says so, unless the GPU was asked for by name.
  void start(const Display& display, TimelineOptions options);
  // Plays to the last frame, showing `row` frame 0, every Kth frame and the last, each before its
  // events. Then writes the dumps. Throws BlowUpError.
  void play(const std::function<void(Frame, const Simulation&)>& row = {});

  std::unique_ptr<Timeline> takeTimeline() { return std::move(timeline_); }
  [[noreturn]] void reportBlowUp(const QString& when, const Simulation& state) const;

 private:
  void noteIdleInput() const;

  const Command& command_;
  std::vector<Table> tables_;
  std::unique_ptr<Timeline> timeline_;
};

}  // namespace spindrift
