#include "app/session/pointer_feed.h"

namespace spindrift {

PointerFeed::PointerFeed(const Lesson& lesson, Timeline& timeline)
    : timeline_(timeline), pointerAction_(lesson.roles.pointer), leaveAction_(lesson.roles.leave) {}

Act PointerFeed::actOf(const Pointer& pointer) const {
  if (!pointer.present) return {leaveAction_.value()};
  // Within what an action accepts, however far outside the view a drag has gone.
  const Vec2 at = glm::clamp(pointer.position, -1e5F, 1e5F);
  return {pointerAction_, {at.x, at.y, pointer.down ? 1.0 : 0.0}};
}

Pointer PointerFeed::recordedAtCursor() const {
  const auto events = timeline_.events();
  auto it = std::ranges::upper_bound(events, timeline_.frame(), {}, &TimedEvent::frame);
  while (it != events.begin())
    if (const auto* act = std::get_if<Act>(&(--it)->event)) {
      if (act->action == pointerAction_) return Pointer::from(act->with);
      if (act->action == leaveAction_) break;
    }
  return {};
}

void PointerFeed::recordNow(const Pointer& pointer) {
  endEarlierStroke();
  if (pending_ && pending_->down) timeline_.record(actOf(*pending_));
  pending_.reset();
  timeline_.record(actOf(pointer));
}

void PointerFeed::feed(int frames) {
  if (!pending_ || (timeline_.hasFuture() && !pending_->down)) return;
  const Pointer to = *std::exchange(pending_, std::nullopt);
  const Pointer from = recordedAtCursor();
  if (!to.present && !from.present) return;
  std::vector<TimedEvent> script;
  const int steps = from.present && to.present ? frames : 1;
  for (int step = 1; step <= steps; ++step) {
    const Vec2 position =
        step == steps ? to.position : glm::mix(from.position, to.position, float(step) / float(steps));
    script.push_back({step - 1, actOf({position, to.present, to.down})});
  }
  timeline_.record(script);
}

void PointerFeed::endEarlierStroke() {
  if (!timeline_.hasFuture()) return;
  const Pointer earlier = recordedAtCursor();
  if (earlier.down) timeline_.record(actOf({earlier.position, true, false}));
  if (earlier.present && leaveAction_) timeline_.record(actOf({}));
}

}  // namespace spindrift
