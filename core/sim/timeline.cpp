#include "core/sim/timeline.h"

#include <algorithm>

namespace spindrift {

Timeline::Timeline(std::unique_ptr<Simulation> start, TimelineOptions options)
    : options_(std::move(options)),
      state_(std::move(start)),
      runner_(*state_),
      keyframes_(state_->clone(), options_.keyframeBytes),
      history_(state_->observableCount() + state_->parameterCount() + state_->phaseCount(),
               options_.historyBytes) {
  arrive(runner_);
}

void Timeline::aim(Frame target) {
  target_ = std::max(0, blowUp_ ? std::min(target, *blowUp_ - 1) : target);
}

bool Timeline::work(const KeepGoing& keepGoing) {
  if (target_ == frame_) return true;
  startFromBestPlace();
  while (runner_.frame() < target_) {
    if (runner_.runRound(options_.stopwatch)) {
      if (runner_.state().blownUp()) {
        blowUp_ = runner_.frame();
        aim(target_);
        startFromBestPlace();
      } else {
        head_ = std::max(head_, runner_.frame());
        arrive(runner_);
      }
    }
    if (runner_.frame() < target_ && keepGoing && !keepGoing()) return false;
  }
  state_->copyFrom(runner_.state());
  frame_ = target_;
  return true;
}

void Timeline::seek(Frame target) {
  aim(target);
  work();
}

// The latest of: where the runner already is, the cursor, and a keyframe.
void Timeline::startFromBestPlace() {
  const Frame keyframe = keyframes_.latestUpTo(target_);
  const Frame cursor = frame_ <= target_ ? frame_ : -1;
  const bool overshot = runner_.frame() + (runner_.midFrame() ? 1 : 0) > target_;
  if (!overshot && runner_.frame() >= std::max(keyframe, cursor)) return;
  if (cursor >= keyframe)
    runner_.jumpTo(frame_, *state_);
  else
    restore(runner_, keyframe);
}

void Timeline::restore(Runner& runner, Frame keyframe) {
  runner.jumpTo(keyframe, keyframes_.at(keyframe));
  arrive(runner);
}

void Timeline::arrive(Runner& runner) {
  const Simulation& state = runner.state();
  keyframes_.offer(runner.frame(), state);
  if (options_.historyBytes > 0 && history_.row(runner.frame()).empty()) {
    auto cell = history_.write(runner.frame()).begin();
    for (int i = 0; i < state.observableCount(); ++i) *cell++ = state.observe(i);
    for (int i = 0; i < state.parameterCount(); ++i) *cell++ = state.parameter(i);
    std::ranges::copy(runner.costs(), cell);
  }
  runner.applyEvents(events_);
}

void Timeline::record(const Event& event) {
  forgetFuture();
  events_.push_back({frame_, event});
  state_->apply(event);
  runner_.jumpTo(frame_, *state_);
}

void Timeline::record(std::span<const TimedEvent> script) {
  for (const TimedEvent& timed : script) {
    if (timed.frame == 0) {
      record(timed.event);
      continue;
    }
    if (&timed == script.data()) forgetFuture();
    events_.push_back({frame_ + timed.frame, timed.event});
  }
}

void Timeline::forgetFuture() {
  events_.erase(std::ranges::upper_bound(events_, frame_, {}, &TimedEvent::frame), events_.end());
  keyframes_.dropAfter(frame_);
  history_.dropAfter(frame_);
  if (runner_.frame() != frame_ || runner_.midFrame()) runner_.jumpTo(frame_, *state_);
  if (filler_ && filler_->frame() >= frame_) filler_.reset();
  target_ = head_ = frame_;
  blowUp_.reset();
}

bool Timeline::hasFuture() const {
  return head_ > frame_ || (!events_.empty() && events_.back().frame > frame_);
}

void Timeline::adjustThroughout(const Change& change) {
  std::erase_if(events_, [&](const TimedEvent& timed) {
    const auto* other = std::get_if<Change>(&timed.event);
    return other != nullptr && other->parameter == change.parameter;
  });
  keyframes_.adjustAll(change);
  state_->adjust(change);
  runner_.state().adjust(change);
  filler_.reset();
}

void Timeline::forgetHistory() {
  history_.clear();
  filler_.reset();
}

bool Timeline::fillHistory(Frame from, Frame to, const KeepGoing& keepGoing) {
  if (options_.historyBytes == 0) return true;
  to = std::min(to, head_);
  from = std::max({from, 0, to - history_.capacity() / 2});
  for (Frame wanted = to; wanted >= from; --wanted) {
    if (!history_.row(wanted).empty()) continue;
    const Frame keyframe = keyframes_.latestUpTo(wanted);
    if (!filler_ || filler_->frame() < keyframe || filler_->frame() >= wanted) {
      if (!filler_) filler_.emplace(*state_);
      restore(*filler_, keyframe);
    }
    while (filler_->frame() < wanted) {
      if (filler_->runRound(options_.stopwatch)) arrive(*filler_);
      if (keepGoing && !keepGoing()) return false;
    }
  }
  return true;
}

}  // namespace spindrift
