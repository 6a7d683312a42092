#include "core/mechanics/shore.h"

namespace spindrift::shore {
namespace {

Numbers cellsOf(const Shore& m, std::vector<double>& values) {
  return withWalls(numbersIn(values, m.width()));
}

}  // namespace

namespace phase {
constexpr Phase<Shore> swell(
    "swell", [](Shore& m, auto trace) { rollSwell(m, trace); },
    [](const Shore& m) { return m.swell > 0 || m.river > 0; });
constexpr Phase<Shore> push("push", [](Shore& m, auto trace) {
  pushDownhill(m, m.east, trace);
  pushDownhill(m, m.north, untraced);
});
constexpr Phase<Shore> flow("flow", [](Shore& m, auto trace) {
  findFlows(m, m.east, trace);
  findFlows(m, m.north, untraced);
});
constexpr Phase<Shore> ration("ration", [](Shore& m, auto trace) { rationFlows(m, trace); });
constexpr Phase<Shore> fill("fill", [](Shore& m, auto trace) { fillCells(m, trace); });
constexpr Phase<Shore> carry(
    "carry",
    [](Shore& m, auto trace) {
      carryVelocity(m, m.east, m.north, trace);
      carryVelocity(m, m.north, m.east, untraced);
    },
    [](const Shore& m) { return m.carries; });
}  // namespace phase

namespace observable {
constexpr Observable<Shore> height(Role::Height, [](const Shore& m) { return m.level(m.picked()); });
constexpr Observable<Shore> energy(Role::Energy, [](const Shore& m) { return games::energy(m); });
constexpr Observable<Shore> depth("depth", [](const Shore& m) { return m.depth[m.picked()]; });
constexpr Observable<Shore> velocity("velocity", [](const Shore& m) { return m.east.velocity[m.picked()]; });
constexpr Observable<Shore> volume("volume", [](const Shore& m) { return games::volume(m); });
constexpr Observable<Shore> ritterError("ritter_error", [](const Shore& m) { return games::ritterError(m); });
}  // namespace observable

namespace field {
constexpr Field<Shore> bed("bed", [](Shore& m) { return cellsOf(m, m.bed); });
constexpr Field<Shore> depth("depth", [](Shore& m) { return cellsOf(m, m.depth); });
constexpr Field<Shore> vx("vx", [](Shore& m) { return cellsOf(m, m.east.velocity); });
constexpr Field<Shore> vy("vy", [](Shore& m) { return cellsOf(m, m.north.velocity); });
}  // namespace field

namespace action {
constexpr Action<Shore> dig("dig", "X Y AMOUNT", [](Shore& m, const Arguments& with) {
  games::dig(m, Vec2(with[0], with[1]), with[2]);
});
constexpr Action<Shore> pour("pour", "X Y AMOUNT", [](Shore& m, const Arguments& with) {
  games::pour(m, Vec2(with[0], with[1]), with[2]);
});
constexpr Action<Shore> press =
    onPointer<Shore>([](Shore& m, const Pointer& pointer) { useSpade(m, pointer); });
}  // namespace action

}  // namespace spindrift::shore
