#include "core/mechanics/flip.h"

namespace spindrift::flip {

namespace phase {
constexpr Phase<Splash> scatter("scatter", [](Splash& m, auto trace) { games::scatter(m, trace); });
constexpr Phase<Splash> mark("mark", [](Splash& m, auto trace) {
  markWater(m, trace.watching(m.cellOf(m.position[m.picked()])));
});
constexpr Phase<Splash> project(
    "project",
    [](Splash& m, Turn turn, auto trace) {
      projectRound(m.grid, turn.round, m.sweeps, &m.relief, trace.watching(m.cellOf(m.position[m.picked()])));
    },
    [](const Splash& m) { return m.sweeps + 2; });
constexpr Phase<Splash> gather("gather", [](Splash& m, auto trace) { games::gather(m, trace); });
constexpr Phase<Splash> move("move", [](Splash& m, auto trace) { moveParticles(m, trace); });
constexpr Phase<Splash> separate(
    "separate", [](Splash& m, auto trace) { games::separate(m, trace); },
    [](const Splash& m) { return m.separates; });
}  // namespace phase

namespace observable {
constexpr Observable<Splash> height(Role::Height,
                                    [](const Splash& m) { return m.position[m.picked()].y - 0.5; });
constexpr Observable<Splash> energy(Role::Energy, [](const Splash& m) { return games::energy(m); });
constexpr Observable<Splash> kinetic("kinetic", [](const Splash& m) { return kineticEnergy(m); });
constexpr Observable<Splash> swirl("swirl", [](const Splash& m) { return games::swirl(m); });
constexpr Observable<Splash> volume("volume", [](const Splash& m) { return games::volume(m); });
constexpr Observable<Splash> front("front", [](const Splash& m) { return games::front(m); });
constexpr Observable<Splash> floorPressure("floor_pressure", [](const Splash& m) {
  return m.grid.pressure(m.columns() / 2, 1);
});
}  // namespace observable

namespace field {
constexpr Field<Splash> position("position", [](Splash& m) { return numbersIn(m.position); });
constexpr Field<Splash> velocity("velocity", [](Splash& m) { return numbersIn(m.velocity); });
constexpr Field<Splash> pressure(
    "pressure", [](Splash& m) { return numbersIn(m.grid.pressure); }, ReadOnly());
}  // namespace field

namespace action {
constexpr Action<Splash> press = onPointer<Splash>();
}  // namespace action

}  // namespace spindrift::flip
