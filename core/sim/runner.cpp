#include "core/sim/runner.h"

#include <algorithm>
#include <chrono>

namespace spindrift {

double steadyMs() {
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now().time_since_epoch())
      .count();
}

Runner::Runner(const Simulation& start) : state_(start.clone()), costs_(start.phaseCount()) {}

void Runner::jumpTo(Frame frame, const Simulation& state) {
  state_->copyFrom(state);
  std::ranges::fill(costs_, 0);
  frame_ = frame;
  midFrame_ = false;
}

void Runner::applyEvents(std::span<const TimedEvent> events) {
  auto it = std::ranges::lower_bound(events, frame_, {}, &TimedEvent::frame);
  for (; it != events.end() && it->frame == frame_; ++it) state_->apply(it->event);
}

bool Runner::runRound(const Stopwatch& stopwatch) {
  if (!midFrame_) {
    std::ranges::fill(costs_, 0);
    phase_ = round_ = 0;
    midFrame_ = true;
    skipFinishedPhases();
  }
  if (phase_ < state_->phaseCount()) {
    const double before = stopwatch ? stopwatch() : 0;
    state_->runPhase(phase_, round_++);
    if (stopwatch) costs_[phase_] += stopwatch() - before;
    skipFinishedPhases();
  }
  if (phase_ < state_->phaseCount()) return false;
  state_->closeFrame();
  ++frame_;
  midFrame_ = false;
  return true;
}

void Runner::skipFinishedPhases() {
  while (phase_ < state_->phaseCount() && round_ >= state_->rounds(phase_)) {
    ++phase_;
    round_ = 0;
  }
}

}  // namespace spindrift
