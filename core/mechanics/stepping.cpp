#include "core/mechanics/stepping.h"

#include "core/springs/energy.h"
#include "core/springs/step.h"

namespace spindrift::stepping {
namespace {

template <auto values, auto exact>
constexpr Field<Stepping> single(const char* id) {
  return {id, [](Stepping& m) { return numbersIn(m.chain.*values); },
          [](Stepping& m) { m.exact.*exact = (m.chain.*values).front(); }};
}

}  // namespace

namespace phase {
constexpr Phase<Stepping> accelerate("accelerate", [](Stepping& m, auto trace) {
  accelerateSpring(m.chain, m.rule, trace);
});
constexpr Phase<Stepping> move(
    "move", [](Stepping& m, auto trace) { moveSemiImplicit(m.chain, m.dt, trace); },
    [](const Stepping& m) { return m.method == Integrator::SemiImplicit; });
constexpr Phase<Stepping> euler(
    "euler", [](Stepping& m, auto trace) { moveForwardEuler(m.chain, m.dt, trace); },
    [](const Stepping& m) { return m.method == Integrator::Euler; });
constexpr Phase<Stepping> exact("exact", [](Stepping& m, auto trace) {
  moveExactly(m.exact, m.rule.elasticity, m.dt, trace);
});
}  // namespace phase

namespace observable {
constexpr Observable<Stepping> height(Role::Height, [](const Stepping& m) { return m.chain.height[0]; });
constexpr Observable<Stepping> energy(Role::Energy, [](const Stepping& m) { return spindrift::energy(m); });
constexpr Observable<Stepping> speed("speed", [](const Stepping& m) { return m.chain.speed[0]; });
constexpr Observable<Stepping> acceleration("acceleration",
                                            [](const Stepping& m) { return m.chain.acceleration[0]; });
constexpr Observable<Stepping> kinetic("kinetic",
                                       [](const Stepping& m) { return kineticEnergy(m.chain, {}); });
constexpr Observable<Stepping> potential("potential", [](const Stepping& m) {
  return potentialEnergy(m.chain, m.rule, {});
});
constexpr Observable<Stepping> plainSum("plain_sum",
                                        [](const Stepping& m) { return kinetic(m) + potential(m); });
constexpr Observable<Stepping> exact("exact", [](const Stepping& m) { return m.exact.height; });
constexpr Observable<Stepping> error("error", [](const Stepping& m) { return height(m) - exact(m); });
}  // namespace observable

namespace field {
constexpr Field<Stepping> height = single<&Chain::height, &Motion::height>("height");
constexpr Field<Stepping> speed = single<&Chain::speed, &Motion::speed>("speed");
}  // namespace field

namespace action {
constexpr Action<Stepping> kick("kick", "POINT SPEED",
                                [](Stepping& m, const Arguments& with) { spindrift::kick(m, with[1]); });
constexpr Action<Stepping> press = onPointer<Stepping>([](Stepping& m, const Pointer& pointer) {
  constexpr double kickPerUnitHeight = 0.08;
  if (pointer.down && !m.pointer.down) spindrift::kick(m, kickPerUnitHeight * pointer.position.y);
  m.pointer = pointer;
});
}  // namespace action

}  // namespace spindrift::stepping
