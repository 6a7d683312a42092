#include "core/mechanics/tank.h"

namespace spindrift::tank {
namespace {

// `GridIn` finds one grid of a flow.
template <class GridIn>
constexpr Field<Tank> cells(const char* id, GridIn) {
  return {id, [](Tank& m) { return numbersIn(GridIn{}(m.flows.shown)); },
          [](Tank& m) {
            m.flows.shown.applyAllWalls();
            m.flows.dropTwin();
          }};
}

}  // namespace

namespace phase {
constexpr Phase<Tank> gpuStep(
    "gpu-step",
    [](Tank& m, Turn turn) { stepOnGpu(m.flows.forGpu(turn.round), m.step(), turn.round, *turn.gpu); },
    [](const Tank& m) { return m.flows.onGpu() ? gpuRoundsOf(m.step(), m.size) : 0; });
constexpr Phase<Tank> cpuStep(
    "cpu-step",
    [](Tank& m, Turn turn, auto trace) { stepRound(m.flows.forCpu(), m.step(), turn.round, trace); },
    [](const Tank& m) { return m.flows.usesCpu() ? roundsOf(m.step()) : 0; });
}  // namespace phase

namespace observable {
constexpr Observable<Tank> height(Role::Height, [](const Tank& m) {
  return m.flow().fluid.velocity.y(m.pickedCell().x, m.pickedCell().y);
});
constexpr Observable<Tank> energy(Role::Energy,
                                  [](const Tank& m) { return meanEnergy(m.flow().fluid.velocity); });
constexpr Observable<Tank> difference("difference", [](const Tank& m) { return largestDifference(m); });
constexpr Observable<Tank> divergence("divergence",
                                      [](const Tank& m) { return rmsDivergence(m.flow().fluid.velocity); });
constexpr Observable<Tank> dye("dye", [](const Tank& m) { return meanDye(m.flow()); });
}  // namespace observable

namespace field {
constexpr Field<Tank> vx = cells("vx", [](Flow& flow) -> auto& { return flow.fluid.velocity.x; });
constexpr Field<Tank> vy = cells("vy", [](Flow& flow) -> auto& { return flow.fluid.velocity.y; });
constexpr Field<Tank> pressure = cells("pressure", [](Flow& flow) -> auto& { return flow.fluid.pressure; });
constexpr Field<Tank> red = cells("red", [](Flow& flow) -> auto& { return flow.dye[0]; });
constexpr Field<Tank> green = cells("green", [](Flow& flow) -> auto& { return flow.dye[1]; });
constexpr Field<Tank> blue = cells("blue", [](Flow& flow) -> auto& { return flow.dye[2]; });
}  // namespace field

namespace action {
constexpr Action<Tank> drag =
    onPointer<Tank>([](Tank& m, const Pointer& pointer) { tank::drag(m, pointer); });
}  // namespace action

}  // namespace spindrift::tank
