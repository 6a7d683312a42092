#include "core/mechanics/loop.h"

namespace spindrift::loop {

namespace phase {
constexpr Phase<GameLoop> counted(
    "counted", [](GameLoop& m, auto trace) { stepEachPicture(m, trace); },
    [](const GameLoop& m) { return m.hasPicture; });
constexpr Phase<GameLoop> delta(
    "delta", [](GameLoop& m, auto trace) { stepByDelta(m, trace); },
    [](const GameLoop& m) { return m.hasPicture; });
constexpr Phase<GameLoop> fixed(
    "fixed", [](GameLoop& m, auto trace) { stepFixed(m, trace); },
    [](const GameLoop& m) { return m.hasPicture; });
constexpr Phase<GameLoop> blend(
    "blend", [](GameLoop& m, auto trace) { blendSteps(m, trace); },
    [](const GameLoop& m) { return m.hasPicture; });
}  // namespace phase

namespace observable {
constexpr Observable<GameLoop> height(Role::Height, [](const GameLoop& m) { return m.shown[m.pick]; });
constexpr Observable<GameLoop> energy(Role::Energy, [](const GameLoop& m) { return games::energy(m.fixed); });
constexpr Observable<GameLoop> countedHeight("counted_height",
                                             [](const GameLoop& m) { return m.counted.height[m.pick]; });
constexpr Observable<GameLoop> deltaHeight("delta_height",
                                           [](const GameLoop& m) { return m.delta.height[m.pick]; });
constexpr Observable<GameLoop> deltaEnergy("delta_energy",
                                           [](const GameLoop& m) { return games::energy(m.delta); });
constexpr Observable<GameLoop> elapsed("elapsed", [](const GameLoop& m) { return 1000 * m.elapsed; });
constexpr Observable<GameLoop> accumulator("accumulator",
                                           [](const GameLoop& m) { return 1000 * m.accumulator; });
constexpr Observable<GameLoop> fixedTime("fixed_time", [](const GameLoop& m) { return m.fixed.time; });
constexpr Observable<GameLoop> countedTime("counted_time", [](const GameLoop& m) { return m.counted.time; });
constexpr Observable<GameLoop> crashes("crashes", [](const GameLoop& m) { return m.crashes; });
}  // namespace observable

namespace field {
constexpr Field<GameLoop> height("height", [](GameLoop& m) { return numbersIn(m.fixed.height); });
constexpr Field<GameLoop> speed("speed", [](GameLoop& m) { return numbersIn(m.fixed.speed); });
}  // namespace field

namespace action {
constexpr Action<GameLoop> kick("kick", "POINT SPEED", [](GameLoop& m, const Arguments& with) {
  splash(m, nearestInt(with[0]), with[1]);
});
constexpr Action<GameLoop> press = onPointer<GameLoop>([](GameLoop& m, const Pointer& pointer) {
  if (pointer.down && !m.pointer.down) splash(m, nearestInt(pointer.position.x), -14);
  m.pointer = pointer;
});
}  // namespace action

}  // namespace spindrift::loop
