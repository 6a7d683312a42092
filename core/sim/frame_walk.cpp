#include "core/sim/frame_walk.h"

#include <algorithm>

namespace spindrift {

FrameWalk::FrameWalk(const Simulation& start, Epilogue epilogue)
    : start_(start.clone()), state_(start.clone()), epilogue_(std::move(epilogue)) {
  for (int phase = 0; phase < start.phaseCount(); ++phase)
    for (int round = 0; round < start.rounds(phase); ++round)
      stops_.push_back({phase, round, start.rounds(phase)});
  if (epilogue_) stops_.push_back({start.phaseCount()});
  fatal_ = sizeOf(stops_);
  rows_.resize(stops_.size() + 1);
  observe();
}

void FrameWalk::aim(int stop) {
  target_ = std::clamp(stop, -1, std::min(fatal_, sizeOf(stops_) - 1));
}

bool FrameWalk::work(const std::function<bool()>& keepGoing) {
  if (target_ < position_) restart();
  while (position_ < target_) {
    runNext();
    if (position_ < target_ && keepGoing && !keepGoing()) return false;
  }
  observe();
  return true;
}

void FrameWalk::restart() {
  state_->copyFrom(*start_);
  notes_.clear();
  position_ = -1;
}

void FrameWalk::runNext() {
  constexpr int mostObserved = 200;
  const Stop& stop = stops_[++position_];
  notes_.clear();
  if (stop.phase == start_->phaseCount()) return epilogue_(*state_, notes_);
  state_->tracePhase(stop.phase, stop.round, notes_);
  if (state_->blownUp()) {
    fatal_ = target_ = position_;
    state_->copyFrom(*start_);
    for (const Stop& earlier : stops().first(position_)) state_->runPhase(earlier.phase, earlier.round);
  } else if (stop.round % (1 + stop.rounds / mostObserved) == 0 || stop.round + 1 == stop.rounds) {
    observe();
  }
}

void FrameWalk::observe() {
  std::vector<double>& row = rows_[position_ + 1];
  if (!row.empty()) return;
  for (int i = 0; i < state_->observableCount(); ++i) row.push_back(state_->observe(i));
  for (int i = 0; i < state_->parameterCount(); ++i) row.push_back(state_->parameter(i));
}

}  // namespace spindrift
