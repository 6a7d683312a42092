#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "core/sim/simulation.h"

namespace spindrift {

// Reads the time in milliseconds.
using Stopwatch = std::function<double()>;
double steadyMs();

// Steps a simulation one round of one phase at a time, so that even a slow frame can be put down
// and taken up again.
class Runner {
 public:
  explicit Runner(const Simulation& start);

  void jumpTo(Frame frame, const Simulation& state);
  // Applies this frame's events, from a list sorted by frame.
  void applyEvents(std::span<const TimedEvent> events);
  // True if that completed the frame.
  bool runRound(const Stopwatch& stopwatch);

  Frame frame() const { return frame_; }
  bool midFrame() const { return midFrame_; }
  Simulation& state() { return *state_; }
  const Simulation& state() const { return *state_; }
  // Milliseconds that each phase took in the latest frame.
  std::span<const double> costs() const { return costs_; }

 private:
  void skipFinishedPhases();

  std::unique_ptr<Simulation> state_;
  std::vector<double> costs_;
  Frame frame_ = 0;
  int phase_ = 0;
  int round_ = 0;
  bool midFrame_ = false;
};

}  // namespace spindrift
