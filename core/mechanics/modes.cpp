#include "core/mechanics/modes.h"

namespace spindrift::modes {

namespace phase {
constexpr Phase<Cord> accelerate("accelerate", [](Cord& m, auto trace) { pullCord(m, trace); });
constexpr Phase<Cord> move("move", [](Cord& m, auto trace) { moveCord(m, trace); });
}  // namespace phase

namespace observable {
constexpr Observable<Cord> height(Role::Height, [](const Cord& m) { return m.chain.height[m.picked()]; });
constexpr Observable<Cord> energy(Role::Energy, [](const Cord& m) { return waves::energy(m); });
constexpr Observable<Cord> speed("speed", [](const Cord& m) { return m.chain.speed[m.picked()]; });
constexpr Observable<Cord> hand("hand", [](const Cord& m) { return m.hand(); });
constexpr Observable<Cord> angle("angle", [](const Cord& m) { return m.angle; }, Role::Drive);
constexpr Observable<Cord> first("mode_1", [](const Cord& m) {
  return waves::shareOfMode(m.chain.height, 1, untraced);
});
constexpr Observable<Cord> second("mode_2", [](const Cord& m) {
  return waves::shareOfMode(m.chain.height, 2, untraced);
});
constexpr Observable<Cord> third("mode_3", [](const Cord& m) {
  return waves::shareOfMode(m.chain.height, 3, untraced);
});
constexpr Observable<Cord> centre("centre", [](const Cord& m) { return centreOfEnergy(m); });
}  // namespace observable

namespace field {
constexpr Field<Cord> height("height", [](Cord& m) { return numbersIn(m.chain.height); });
constexpr Field<Cord> speed("speed", [](Cord& m) { return numbersIn(m.chain.speed); });
}  // namespace field

namespace action {
constexpr Action<Cord> pluck("pluck", "POINT HEIGHT", [](Cord& m, const Arguments& with) {
  waves::pluck(m, nearestInt(with[0]), with[1]);
});
constexpr Action<Cord> press = onPointer<Cord>([](Cord& m, const Pointer& pointer) {
  if (pointer.down)
    waves::pluck(m, pointAt(m, pointer.position.x), std::clamp(pointer.position.y, -80.0F, 80.0F));
  m.pointer = pointer;
});
}  // namespace action

}  // namespace spindrift::modes
