// What the pointer does to the player's run.

#include "app/ui/play/player.h"

namespace spindrift {

void Player::act(const Act& act) {
  if (warming_ || blewUpWarming_) return;
  keepOldRun(Shares::Nothing);
  pointer_->endEarlierStroke();
  timeline_->record(act);
  emit acted();
  announce();
}

void Player::press(Vec2 world, bool down) {
  if (warming_ || blewUpWarming_) return;
  keepOldRun(Shares::Nothing);
  pointer_->recordNow({world, true, down});
  emit acted();
  announce();
}

void Player::hover(const Pointer& pointer) {
  const PointerUse use = lesson_->pointerUse;
  if (use == PointerUse::Clicks || (use == PointerUse::Drags && !pointer.down)) return;
  if (pointer.down && !playing_) return press(pointer.position, true);
  pointer_->moved(pointer);
}

void Player::pick(Vec2 world) {
  if (const auto parameter = indexOf(lesson_->parameters, "pick"))
    set({{*parameter, double(lesson_->pickAt(state(), world))}});
}

// A pick is an index, which means another place once the elements are more or fewer.
void Player::alterKeepingPick(const std::vector<Change>& changes) {
  const auto parameter = indexOf(lesson_->parameters, "pick");
  const auto mayCount = [this](const Change& change) {
    const Parameter& changed = lesson_->parameters[change.parameter];
    return changed.whole && !changed.onlyShows();
  };
  if (!parameter || std::ranges::none_of(changes, mayCount) ||
      std::ranges::count(changes, *parameter, &Change::parameter) > 0)
    return alter(changes);
  // A world's units may be its cells, so the place is remembered by where it shows.
  constexpr QSize anyView(640, 400);
  const int count = lesson_->pickCount(state());
  const auto seen = sceneOf(*lesson_, state(), anyView).fromWorld(lesson_->pickPlace(state()));
  alter(changes);
  if (!seen || lesson_->pickCount(state()) == count) return;
  if (const auto place = sceneOf(*lesson_, state(), anyView).toWorld(*seen)) pick(*place);
}

void Player::steer(const Steering& steering) {
  if (!lesson_->steer) return;
  std::vector<Change> changes;
  for (const auto& [id, value] : lesson_->steer(state(), steering)) {
    const int index = indexOf(lesson_->parameters, id).value();
    changes.push_back(
        {index, std::clamp(value, lesson_->parameters[index].min, lesson_->parameters[index].max)});
  }
  set(changes);
}

}  // namespace spindrift
