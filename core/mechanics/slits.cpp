#include "core/mechanics/slits.h"

namespace spindrift::slits {

namespace phase {
constexpr Phase<RippleTank> paddle("paddle", [](RippleTank& m, auto trace) { rockPaddle(m, trace); });
constexpr Phase<RippleTank> pull("pull", [](RippleTank& m, auto trace) { pullSheet(m, trace); });
constexpr Phase<RippleTank> move("move", [](RippleTank& m, auto trace) { moveSheet(m, trace); });
constexpr Phase<RippleTank> expose("expose", [](RippleTank& m, auto trace) { waves::expose(m, trace); });
}  // namespace phase

namespace observable {
constexpr Observable<RippleTank> height(Role::Height, [](const RippleTank& m) {
  return m.height(m.watched().i, m.watched().j);
});
constexpr Observable<RippleTank> energy(Role::Energy, [](const RippleTank& m) { return waves::energy(m); });
constexpr Observable<RippleTank> intensity("intensity", [](const RippleTank& m) {
  return m.intensity(m.watched().i, m.watched().j);
});
constexpr Observable<RippleTank> angle("angle", [](const RippleTank& m) { return m.angle; }, Role::Drive);
constexpr Observable<RippleTank> difference("path_difference", [](const RippleTank& m) {
  return pathDifference(m, Vec2(m.watched().i, m.watched().j));
});
constexpr Observable<RippleTank> fringe("fringe", [](const RippleTank& m) { return firstFringe(m); });
}  // namespace observable

namespace field {
constexpr Field<RippleTank> height("height", [](RippleTank& m) { return numbersIn(m.height); });
constexpr Field<RippleTank> speed("speed", [](RippleTank& m) { return numbersIn(m.speed); });
constexpr Field<RippleTank> intensity("intensity", [](RippleTank& m) { return numbersIn(m.intensity); });
constexpr Field<RippleTank> keep("keep", [](RippleTank& m) { return numbersIn(m.keep); }, ReadOnly());
}  // namespace field

namespace action {
constexpr Action<RippleTank> wall("wall", "X1 Y1 X2 Y2", [](RippleTank& m, const Arguments& with) {
  drawLine(m, Vec2(with[0], with[1]), Vec2(with[2], with[3]), 1);
});
constexpr Action<RippleTank> erase("erase", "X1 Y1 X2 Y2", [](RippleTank& m, const Arguments& with) {
  drawLine(m, Vec2(with[0], with[1]), Vec2(with[2], with[3]), -1);
});
constexpr Action<RippleTank> drop("drop", "X Y HEIGHT", [](RippleTank& m, const Arguments& with) {
  waves::drop(m, Vec2(with[0], with[1]), with[2]);
});
constexpr Action<RippleTank> touch =
    onPointer<RippleTank>([](RippleTank& m, const Pointer& pointer) { waves::touch(m, pointer); });
}  // namespace action

}  // namespace spindrift::slits
