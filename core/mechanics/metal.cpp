#include "core/mechanics/metal.h"

namespace spindrift::metal {
namespace {

// About as long as the classic sheet takes to settle.
constexpr int framesBetweenShakes = 75;

template <auto values>
constexpr Field<Metal> points(const char* id) {
  return {id, [](Metal& m) { return numbersIn(m.balls.*values); },
          [](Metal& m) {
            m.touched = true;
            resample(m);
          }};
}

}  // namespace

namespace phase {
constexpr Phase<Metal> bounce("bounce", [](Metal& m, auto trace) { metal::bounce(m.balls, trace); });
constexpr Phase<Metal> shake(
    "shake", [](Metal& m, auto trace) { metal::shake(m.balls, shakeSpeed, m.seed, m.frame, trace); },
    [](const Metal& m) { return m.playsItself() && m.frame > 0 && m.frame % framesBetweenShakes == 0; });
constexpr Phase<Metal> push(
    "push", [](Metal& m, auto trace) { pushAway(m.balls, *m.finger(), m.push, trace); },
    [](const Metal& m) { return m.finger().has_value(); });
constexpr Phase<Metal> spring("spring", [](Metal& m, auto trace) { pullHome(m.balls, m.feel, trace); });
constexpr Phase<Metal> hold(
    "hold", [](Metal& m, auto trace) { metal::hold(m.balls, *m.held, m.pointer.position, trace); },
    [](const Metal& m) { return m.held.has_value(); });
constexpr Phase<Metal> move("move", [](Metal& m, auto trace) { metal::move(m.balls, trace); });
constexpr Phase<Metal> sample("sample", [](Metal& m, auto trace) {
  const Pixel block = glm::min(Pixel(m.probe()), Pixel(worldSize) - 1) / m.blocks.size;
  sampleBlocks(m.balls, m.blocks, trace.watching({block.x, block.y}));
});
}  // namespace phase

namespace observable {
constexpr Observable<Metal> height(Role::Height, [](const Metal& m) {
  return m.balls.position[m.picked()].y - m.balls.rest[m.picked()].y;
});
constexpr Observable<Metal> probed(Role::Height, [](const Metal& m) { return fieldAt(m.balls, m.probe()); });
constexpr Observable<Metal> kinetic("kinetic", [](const Metal& m) { return kineticEnergy(m.balls); });
constexpr Observable<Metal> potential("potential",
                                      [](const Metal& m) { return potentialEnergy(m.balls, m.feel); });
constexpr Observable<Metal> energy(Role::Energy, [](const Metal& m) { return kinetic(m) + potential(m); });
constexpr Observable<Metal> distance("distance", [](const Metal& m) {
  return glm::distance(m.balls.position.front(), m.balls.position[std::min(1, m.balls.size() - 1)]);
});
constexpr Observable<Metal> evaluations("evaluations",
                                        [](const Metal& m) { return sizeOf(m.blocks.inside); });
// In a unit that lets it share a plot with percentages and milliseconds.
constexpr Observable<Metal> effort("effort", [](const Metal& m) { return evaluations(m) / 1e5; });
constexpr Observable<Metal> wrong("wrong", [](const Metal& m) {
  return percentOfWorld(wrongPixels(m.balls, m.blocks));
});
constexpr Observable<Metal> strays("strays", [](const Metal& m) {
  int count = 0;
  for (int i = 0; i < m.balls.size(); ++i)
    count += glm::distance(m.balls.position[i], m.balls.rest[i]) > 1 ? 1 : 0;
  return count;
});
constexpr Observable<Metal> underPointer("pointer_field", [](const Metal& m) {
  return m.finger() ? fieldAt(m.balls, *m.finger()) : 0;
});
}  // namespace observable

namespace field {
constexpr Field<Metal> position = points<&Balls::position>("position");
constexpr Field<Metal> velocity = points<&Balls::velocity>("velocity");
}  // namespace field

namespace action {
constexpr Action<Metal> drag =
    onPointer<Metal>([](Metal& m, const Pointer& pointer) { metal::drag(m, pointer); });
constexpr Action<Metal> hover = onPointer<Metal>();
constexpr Action<Metal> leave("leave", "", [](Metal& m, const Arguments&) { m.pointer = {}; });
constexpr Action<Metal> resume(
    "resume", "",
    [](Metal& m, const Arguments&) {
      m.pointer = {};
      m.touched = false;
    },
    Role::Leave);
constexpr Action<Metal> shove("shove", "VX VY", [](Metal& m, const Arguments& with) {
  for (Xy& v : m.balls.velocity) v += Xy(with[0], with[1]);
});
}  // namespace action

}  // namespace spindrift::metal
