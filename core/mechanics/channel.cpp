#include "core/mechanics/channel.h"

namespace spindrift::channel {

namespace phase {
// The first column's left side is a wall, so the gap on its right is traced instead.
constexpr Phase<Channel> push("push", [](Channel& m, auto trace) {
  pushWater(m.water, m.gravity, m.friction, trace.watching({std::max(m.picked(), 1)}));
});
constexpr Phase<Channel> fill(
    "fill", [](Channel& m, auto trace) { fillColumns(m.water, trace); },
    [](const Channel& m) { return m.depthOf == DepthOf::Gap; });
constexpr Phase<Channel> ownDepth(
    "own-depth", [](Channel& m, auto trace) { fillByOwnDepth(m.water, trace); },
    [](const Channel& m) { return m.depthOf == DepthOf::Column; });
}  // namespace phase

namespace observable {
constexpr Observable<Channel> height(Role::Height,
                                     [](const Channel& m) { return m.water.height[m.picked()]; });
constexpr Observable<Channel> energy(Role::Energy, [](const Channel& m) { return spindrift::energy(m); });
constexpr Observable<Channel> speed("speed", [](const Channel& m) { return riseOf(m, m.picked()); });
constexpr Observable<Channel> velocity("velocity",
                                       [](const Channel& m) { return m.water.velocity[m.picked()]; });
constexpr Observable<Channel> kinetic("kinetic", [](const Channel& m) { return kineticEnergy(m); });
constexpr Observable<Channel> potential("potential", [](const Channel& m) { return potentialEnergy(m); });
constexpr Observable<Channel> volume("volume", [](const Channel& m) { return spindrift::volume(m); });
constexpr Observable<Channel> crest("crest",
                                    [](const Channel& m) { return std::ranges::max(m.water.height); });
}  // namespace observable

namespace field {
constexpr Field<Channel> height("height", [](Channel& m) { return numbersIn(m.water.height); });
constexpr Field<Channel> velocity("velocity",
                                  [](Channel& m) { return withWalls(numbersIn(m.water.velocity)); });
constexpr Field<Channel> depth(
    "depth", [](Channel& m) { return withWalls(numbersIn(m.water.depth)); }, ReadOnly());
}  // namespace field

namespace action {
constexpr Action<Channel> heap("heap", "COLUMN HEIGHT", [](Channel& m, const Arguments& with) {
  spindrift::heap(m, nearestInt(with[0]), with[1]);
});
constexpr Action<Channel> press =
    onPointer<Channel>([](Channel& m, const Pointer& pointer) { spindrift::press(m, pointer); });
}  // namespace action

}  // namespace spindrift::channel
