#include "core/mechanics/resonance.h"

namespace spindrift::resonance {

namespace phase {
constexpr Phase<Resonator> accelerate("accelerate", [](Resonator& m, auto trace) { pushPoint(m, trace); });
constexpr Phase<Resonator> move("move", [](Resonator& m, auto trace) { movePoint(m, trace); });
}  // namespace phase

namespace observable {
constexpr Observable<Resonator> height(Role::Height, [](const Resonator& m) { return m.height; });
constexpr Observable<Resonator> energy(Role::Energy, [](const Resonator& m) { return waves::energy(m); });
constexpr Observable<Resonator> speed("speed", [](const Resonator& m) { return m.speed; });
constexpr Observable<Resonator> push("push", [](const Resonator& m) { return m.push(); });
constexpr Observable<Resonator> angle("angle", [](const Resonator& m) { return m.angle; }, Role::Drive);
constexpr Observable<Resonator> swing("swing", [](const Resonator& m) { return m.lastSwing; });
constexpr Observable<Resonator> power("power", [](const Resonator& m) { return m.push() * m.speed; });
}  // namespace observable

namespace field {
constexpr Field<Resonator> height("height", [](Resonator& m) { return numbersFrom(&m.height); });
constexpr Field<Resonator> speed("speed", [](Resonator& m) { return numbersFrom(&m.speed); });
}  // namespace field

namespace action {
constexpr Action<Resonator> kick("kick", "SPEED",
                                 [](Resonator& m, const Arguments& with) { m.speed += with[0]; });
constexpr Action<Resonator> press = onPointer<Resonator>([](Resonator& m, const Pointer& pointer) {
  if (pointer.down && !m.pointer.down) m.speed += 0.08 * pointer.position.y;
  m.pointer = pointer;
});
}  // namespace action

}  // namespace spindrift::resonance
