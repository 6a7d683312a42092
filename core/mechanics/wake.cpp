#include "core/mechanics/wake.h"

namespace spindrift::wake {

namespace phase {
constexpr Phase<Stream> advect("advect", [](Stream& m, auto trace) { carryFlow(m, trace); });
constexpr Phase<Stream> diffuse(
    "diffuse",
    [](Stream& m, auto trace) {
      blockSolids(m.grid, untraced);
      rubFlow(m, trace);
    },
    [](const Stream& m) { return m.viscousRounds(); });
constexpr Phase<Stream> confine(
    "confine", [](Stream& m, auto trace) { games::confine(m, trace); },
    [](const Stream& m) { return m.confinement > 0; });
constexpr Phase<Stream> block("block", [](Stream& m, auto trace) { blockSolids(m.grid, trace); });
constexpr Phase<Stream> project(
    "project",
    [](Stream& m, Turn turn, auto trace) { projectRound(m.grid, turn.round, m.sweeps, nullptr, trace); },
    [](const Stream& m) { return m.sweeps + 2; });
constexpr Phase<Stream> dye("dye", [](Stream& m, auto trace) { carryDye(m, trace); });
}  // namespace phase

namespace observable {
constexpr Observable<Stream> height(Role::Height, [](const Stream& m) {
  const Element cell = m.watched();
  return m.grid.v(cell.i, cell.j);
});
constexpr Observable<Stream> energy(Role::Energy, [](const Stream& m) { return games::energy(m); });
constexpr Observable<Stream> curl("curl", [](const Stream& m) {
  const Element cell = m.watched();
  return curlOf(m.grid, cell.i, cell.j);
});
constexpr Observable<Stream> divergence("divergence", [](const Stream& m) { return rmsOutflow(m.grid); });
constexpr Observable<Stream> leak("leak", [](const Stream& m) { return games::leak(m); });
}  // namespace observable

namespace field {
constexpr Field<Stream> u("u", [](Stream& m) { return numbersIn(m.grid.u); });
constexpr Field<Stream> v("v", [](Stream& m) { return numbersIn(m.grid.v); });
constexpr Field<Stream> open("open", [](Stream& m) { return numbersIn(m.grid.open); }, ReadOnly());
constexpr Field<Stream> pressure(
    "pressure", [](Stream& m) { return numbersIn(m.grid.pressure); }, ReadOnly());
}  // namespace field

namespace action {
constexpr Action<Stream> rock("rock", "X Y RADIUS", [](Stream& m, const Arguments& with) {
  stamp(m, Vec2(with[0], with[1]), float(with[2]), true);
});
constexpr Action<Stream> press =
    onPointer<Stream>([](Stream& m, const Pointer& pointer) { paint(m, pointer); });
}  // namespace action

}  // namespace spindrift::wake
