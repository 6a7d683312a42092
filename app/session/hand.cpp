#include "app/session/hand.h"

#include "app/session/player.h"

namespace spindrift {

void Hand::act(const Act& act) {
  if (!player_.run().isUnderWay()) return;
  player_.comparison().keepOldRun(Shares::Nothing);
  player_.run().pointer().endEarlierStroke();
  player_.run().timeline().record(act);
  emit player_.acted();
  player_.announce();
}

void Hand::press(Vec2 world, bool down) {
  if (!player_.run().isUnderWay()) return;
  player_.comparison().keepOldRun(Shares::Nothing);
  player_.run().pointer().recordNow({world, true, down});
  emit player_.acted();
  player_.announce();
}

void Hand::hover(const Pointer& pointer) {
  const PointerUse use = player_.lesson().pointerUse;
  if (use == PointerUse::Clicks || (use == PointerUse::Drags && !pointer.down)) return;
  if (pointer.down && !player_.clock().playing()) return press(pointer.position, true);
  player_.run().pointer().moved(pointer);
}

void Hand::pick(Vec2 world) {
  if (const auto parameter = player_.lesson().roles.pick)
    player_.sliders().set({{*parameter, double(player_.lesson().pickAt(player_.state(), world))}});
}

void Hand::steer(const Steering& steering) {
  if (!player_.lesson().steer) return;
  std::vector<Change> changes;
  for (const auto& [id, value] : player_.lesson().steer(player_.state(), steering)) {
    const int index = indexOf(player_.lesson().parameters, id).value();
    changes.push_back({index, std::clamp(value, player_.lesson().parameters[index].min,
                                         player_.lesson().parameters[index].max)});
  }
  player_.sliders().set(changes);
}

}  // namespace spindrift
