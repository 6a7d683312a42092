#include "core/mechanics/ocean.h"

#include <numeric>

namespace spindrift::ocean {

namespace phase {
constexpr Phase<Ocean> turn("turn", [](Ocean& m, auto trace) { turnArrows(m, trace.watching({3, 0})); });
constexpr Phase<Ocean> sum("sum", [](Ocean& m, auto trace) { addUpWaves(m, trace.watching({m.picked()})); });
constexpr Phase<Ocean> foam("foam", [](Ocean& m, auto trace) { makeFoam(m, trace); });
}  // namespace phase

namespace observable {
constexpr Observable<Ocean> height(Role::Height, [](const Ocean& m) { return m.height[m.picked()]; });
constexpr Observable<Ocean> energy(Role::Energy,
                                   [](const Ocean& m) { return Ocean::gravity * varianceOf(m); });
constexpr Observable<Ocean> waveHeight("wave_height",
                                       [](const Ocean& m) { return 4 * std::sqrt(varianceOf(m)); });
constexpr Observable<Ocean> foam("foam", [](const Ocean& m) {
  return std::accumulate(m.foam.begin(), m.foam.end(), 0.0) / m.count();
});
}  // namespace observable

namespace field {
constexpr Field<Ocean> height("height", [](Ocean& m) { return numbersIn(m.height, m.side()); }, ReadOnly());
constexpr Field<Ocean> waves("waves", [](Ocean& m) { return numbersIn(m.waves, m.side()); }, ReadOnly());
constexpr Field<Ocean> first("first", [](Ocean& m) { return numbersIn(m.first, m.side()); });
}  // namespace field

namespace action {
constexpr Action<Ocean> stone("stone", "X Y",
                              [](Ocean& m, const Arguments& with) { dropStone(m, Vec2(with[0], with[1])); });
constexpr Action<Ocean> press = onPointer<Ocean>([](Ocean& m, const Pointer& pointer) {
  if (pointer.down && !m.pointer.down) dropStone(m, pointer.position);
  m.pointer = pointer;
});
}  // namespace action

}  // namespace spindrift::ocean
