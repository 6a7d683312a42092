#include "core/mechanics/gerstner.h"

namespace spindrift::gerstner {

namespace phase {
constexpr Phase<Swell> turn("turn", [](Swell& m, auto trace) { turnWaves(m, trace.watching({0})); });
constexpr Phase<Swell> place("place", [](Swell& m, auto trace) { placeDrops(m, trace); });
}  // namespace phase

namespace observable {
constexpr Observable<Swell> height(Role::Height, [](const Swell& m) { return m.surface[m.pick].y; });
constexpr Observable<Swell> energy(Role::Energy, [](const Swell& m) { return games::energy(m); });
constexpr Observable<Swell> sway("sway", [](const Swell& m) {
  return m.surface[m.pick].x - m.pick * Swell::spacing;
});
constexpr Observable<Swell> gap("gap", [](const Swell& m) { return tightestGap(m); });
}  // namespace observable

namespace field {
constexpr Field<Swell> surface("surface", [](Swell& m) { return numbersIn(m.surface); }, ReadOnly());
}  // namespace field

namespace action {
constexpr Action<Swell> press = onPointer<Swell>([](Swell& m, const Pointer& pointer) {
  if (pointer.down && !m.pointer.down) m.corks.push(pointer.position);
  m.pointer = pointer;
});
}  // namespace action

}  // namespace spindrift::gerstner
