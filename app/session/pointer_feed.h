#pragma once

#include "core/sim/pointer.h"
#include "core/sim/timeline.h"
#include "lessons/kit/lesson.h"

namespace spindrift {

// Turns the real pointer into a lesson's `pointer` and `leave` actions.
//
// Movement is spread over the frames that pass meanwhile, so that a slow display does not make the
// pointer seem fast. Hovering is never recorded in the past, where it would wipe out the future.
class PointerFeed {
 public:
  PointerFeed(const Lesson& lesson, Timeline& timeline);

  // A press, a release, or a drag while paused.
  void recordNow(const Pointer& pointer);
  // Where it has got to; absent once it has left the view.
  void moved(const Pointer& pointer) { pending_ = pointer; }
  // Before `frames` frames are played.
  void feed(int frames);
  // Before the run is cut at the cursor, which may lie in the middle of an earlier stroke.
  void endEarlierStroke();

 private:
  Act actOf(const Pointer& pointer) const;
  Pointer recordedAtCursor() const;

  Timeline& timeline_;
  int pointerAction_;
  std::optional<int> leaveAction_;
  std::optional<Pointer> pending_;
};

}  // namespace spindrift
