#include "core/mechanics/pool.h"

#include "core/pool/energy.h"
#include "core/pool/step.h"

namespace spindrift::pool {
namespace {

template <auto values>
constexpr Field<Pool> points(const char* id) {
  return {id, [](Pool& m) { return numbersIn(m.sheet.*values, m.sheet.columns); }};
}

// Of the points that have an exciter, the nearest to the picked one.
int nearestExcited(const Pool& m) {
  const Vec2 picked = m.sheet.pointOf(m.picked());
  const auto away = [&](const Exciter& exciter) { return glm::distance(Vec2(exciter.point), picked); };
  return m.exciters.empty() ? m.picked() : m.sheet.index(std::ranges::min(m.exciters, {}, away).point);
}

}  // namespace

namespace phase {
constexpr Phase<Pool> rain(
    "rain", [](Pool& m, auto trace) { letRainFall(m, trace); }, [](const Pool& m) { return m.rain.falling; });
constexpr Phase<Pool> accelerate("accelerate",
                                 [](Pool& m, auto trace) { pool::accelerate(m.sheet, m.rule, trace); });
constexpr Phase<Pool> withWeight("accelerate",
                                 [](Pool& m, auto trace) { accelerateWithWeight(m.sheet, m.rule, trace); });
constexpr Phase<Pool> excite(
    "excite",
    [](Pool& m, auto trace) {
      advance(m.exciters, m.drive);
      m.added += pool::excite(m.sheet, m.rule, m.exciters, m.drive, trace.watching({nearestExcited(m)}));
    },
    [](const Pool& m) { return !m.exciters.empty(); });
constexpr Phase<Pool> move("move",
                           [](Pool& m, auto trace) { pool::move(m.sheet, trace.watching({m.picked()})); });
}  // namespace phase

namespace observable {
constexpr Observable<Pool> height(Role::Height, [](const Pool& m) { return m.sheet.height[m.picked()]; });
constexpr Observable<Pool> energy(Role::Energy, [](const Pool& m) { return pool::energy(m.sheet, m.rule); });
constexpr Observable<Pool> speed("speed", [](const Pool& m) { return m.sheet.speed[m.picked()]; });
constexpr Observable<Pool> kinetic("kinetic", [](const Pool& m) { return kineticEnergy(m.sheet, m.rule); });
constexpr Observable<Pool> potential("potential",
                                     [](const Pool& m) { return potentialEnergy(m.sheet, m.rule); });
constexpr Observable<Pool> lost("lost", [](const Pool& m) { return m.lost; });
constexpr Observable<Pool> added("added", [](const Pool& m) { return m.added; });
constexpr Observable<Pool> ledger("ledger", [](const Pool& m) { return energy(m) + m.lost - m.added; });
constexpr Observable<Pool> level("level", [](const Pool& m) { return meanLevel(m.sheet); });
}  // namespace observable

namespace field {
constexpr Field<Pool> height = points<&Sheet::height>("height");
constexpr Field<Pool> speed = points<&Sheet::speed>("speed");
constexpr Field<Pool> weights = points<&Sheet::weights>("weights");
}  // namespace field

namespace action {
constexpr Action<Pool> touch =
    onPointer<Pool>([](Pool& m, const Pointer& pointer) { pool::touch(m, pointer); });
constexpr Action<Pool> poke("poke", "X Y DEPTH", [](Pool& m, const Arguments& with) {
  pool::poke(m, Vec2(with[0], with[1]), with[2]);
});
constexpr Action<Pool> kick("kick", "X Y SPEED", [](Pool& m, const Arguments& with) {
  pool::kick(m, Vec2(with[0], with[1]), with[2]);
});
constexpr Action<Pool> tune("tune", "EXCITER GAIN PITCH", [](Pool& m, const Arguments& with) {
  const int k = nearestInt(with[0]);
  if (k < 0 || k >= sizeOf(m.exciters)) return;
  m.exciters[k].gain = with[1];
  m.exciters[k].pitch = with[2];
});
}  // namespace action

}  // namespace spindrift::pool
