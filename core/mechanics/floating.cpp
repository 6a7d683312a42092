#include "core/mechanics/floating.h"

#include <glm/trigonometric.hpp>

namespace spindrift::floating {

namespace phase {
constexpr Phase<Dock> buoy("buoy", [](Dock& m, auto trace) { games::buoy(m, trace); });
constexpr Phase<Dock> collide("collide", [](Dock& m, auto trace) { collideAll(m, trace); });
constexpr Phase<Dock> move("move", [](Dock& m, auto trace) { moveBodies(m, trace); });
constexpr Phase<Dock> water("water", [](Dock& m, auto trace) { stepWater(m, trace); });
}  // namespace phase

namespace observable {
constexpr Observable<Dock> height(Role::Height, [](const Dock& m) { return m.bodies[0].position.y; });
constexpr Observable<Dock> energy(Role::Energy, [](const Dock& m) { return games::energy(m); });
constexpr Observable<Dock> sunk("sunk", [](const Dock& m) {
  return wetPart(m, m.bodies[0]).area / (m.width * m.height);
});
constexpr Observable<Dock> tilt("tilt", [](const Dock& m) { return glm::degrees(m.bodies[0].angle); });
}  // namespace observable

namespace field {
constexpr Field<Dock> level("level", [](Dock& m) { return numbersIn(m.water.height); });
}  // namespace field

namespace action {
constexpr Action<Dock> crate("crate", "X Y",
                             [](Dock& m, const Arguments& with) { addCrate(m, {with[0], with[1]}); });
constexpr Action<Dock> press = onPointer<Dock>([](Dock& m, const Pointer& pointer) { handle(m, pointer); });
}  // namespace action

}  // namespace spindrift::floating
