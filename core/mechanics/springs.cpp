#include "core/mechanics/springs.h"

#include "core/springs/energy.h"

namespace spindrift::springs {
namespace {

// One of the ways in which a frame can run.
template <Update update, bool typed>
constexpr auto when =
    [](const Springs& m) { return m.update == update && (m.own != OwnRule::None) == typed; };
constexpr auto builtIn = when<Update::TwoPasses, false>;
template <Device device>
constexpr auto on = [](const Springs& m) { return m.update == Update::TwoPasses && m.device == device; };

void stepOnCpu(Chain& chain, const Springs& m, auto trace) {
  accelerateWithReach(chain, m.rule, trace);
  moveScaled(chain, m.gains(), trace);
}

// A point's own motion and spring, and half of what the link between the two holds.
double shareOfPair(const Springs& m, int point) {
  const double link = energy(m) - (energyAlone(m, 0) + energyAlone(m, 1));
  return energyAlone(m, point) + link / 2;
}

double largestGap(int count, auto gapAt) {
  double largest = 0;
  for (int i = 0; i < count; ++i) largest = std::max(largest, std::abs(gapAt(i)));
  return largest;
}

// The RMS bend between neighbours, over the RMS height: 0 for a straight line, 4 for a zigzag.
double roughnessOf(const Chain& chain, Ends ends) {
  double bends = 0;
  double heights = 0;
  for (int i = 0; i < chain.size(); ++i) {
    const double h = chain.height[i];
    const double bend = heightAt(chain, i - 1, ends) + heightAt(chain, i + 1, ends) - 2 * h;
    bends += bend * bend;
    heights += h * h;
  }
  return heights > 0 ? std::sqrt(bends / heights) : 0;
}

// The height at which the drawn outline passes the picked point.
double heightOfOutline(const Springs& m) {
  const Path points = surfacePoints(m.chain);
  const int i = m.picked();
  if (m.look.outline != Outline::Bezier || i == 0 || i + 1 == sizeOf(points)) return m.chain.height[i];
  return quadraticBezier((points[i - 1] + points[i]) / 2.0F, points[i], (points[i] + points[i + 1]) / 2.0F,
                         0.5F)
      .y;
}

template <auto values, auto pendulum>
constexpr Field<Springs> row(const char* id) {
  return {id, [](Springs& m) { return numbersIn(m.chain.*values); },
          [](Springs& m) {
            if (m.twinned) m.twin.*values = m.chain.*values;
            m.pendulum.*pendulum = (m.chain.*values).front();
          }};
}

}  // namespace

namespace phase {
constexpr Phase<Springs> spring(
    "accelerate", [](Springs& m, auto trace) { accelerateSpring(m.chain, m.rule, trace); }, builtIn);
constexpr Phase<Springs> withFriction(
    "accelerate", [](Springs& m, auto trace) { accelerateWithFriction(m.chain, m.rule, trace); }, builtIn);
constexpr Phase<Springs> pair(
    "accelerate", [](Springs& m, auto trace) { acceleratePair(m.chain, m.rule, trace); }, builtIn);
constexpr Phase<Springs> nearest(
    "accelerate", [](Springs& m, auto trace) { accelerate(m.chain, m.rule, trace); }, builtIn);
constexpr Phase<Springs> withReach(
    "accelerate", [](Springs& m, auto trace) { accelerateWithReach(m.chain, m.rule, trace); }, builtIn);
constexpr Phase<Springs> rule(
    "rule", [](Springs& m, auto trace) { accelerateByOwnRule(m.chain, m.inUse(), trace); },
    when<Update::TwoPasses, true>);
constexpr Phase<Springs> move(
    "move", [](Springs& m, auto trace) { spindrift::move(m.chain, trace); },
    [](const Springs& m) { return m.update == Update::TwoPasses; });
constexpr Phase<Springs> inPlace(
    "in-place", [](Springs& m, auto trace) { updateInPlace(m.chain, m.rule, m.gains(), trace); },
    when<Update::InPlace, false>);
constexpr Phase<Springs> ruleInPlace(
    "rule-in-place", [](Springs& m, auto trace) { updateInPlaceByOwnRule(m.chain, m.inUse(), trace); },
    when<Update::InPlace, true>);
constexpr Phase<Springs> pendulum("pendulum",
                                  [](Springs& m, auto trace) { swing(m.pendulum, m.rule, trace); });
constexpr Phase<Springs> cross("cross", [](Springs& m, auto trace) { kickOnCrossing(m, trace); });
constexpr Phase<Springs> gpuStep(
    "gpu-step", [](Springs& m, Turn turn) { stepOnGpu(m.chain, m.rule, m.gains(), *turn.gpu, m.packed); },
    on<Device::Gpu>);
constexpr Phase<Springs> cpuStep(
    "cpu-step", [](Springs& m, auto trace) { stepOnCpu(m.chain, m, trace); }, on<Device::Cpu>);
constexpr Phase<Springs> cpuTwin("cpu-twin", [](Springs& m, auto trace) { stepOnCpu(m.twin, m, trace); });
}  // namespace phase

namespace observable {
constexpr Observable<Springs> height(Role::Height,
                                     [](const Springs& m) { return m.chain.height[m.picked()]; });
constexpr Observable<Springs> energy(Role::Energy, [](const Springs& m) { return spindrift::energy(m); });
constexpr Observable<Springs> speed("speed", [](const Springs& m) { return m.chain.speed[m.picked()]; });
constexpr Observable<Springs> acceleration("acceleration",
                                           [](const Springs& m) { return m.chain.acceleration[m.picked()]; });
constexpr Observable<Springs> kinetic("kinetic",
                                      [](const Springs& m) { return kineticEnergy(m.chain, m.gains()); });
constexpr Observable<Springs> potential("potential", [](const Springs& m) { return potentialEnergy(m); });
constexpr Observable<Springs> plainSum("plain_sum",
                                       [](const Springs& m) { return kinetic(m) + potential(m); });
constexpr Observable<Springs> lost("lost", [](const Springs& m) { return m.lost; });
constexpr Observable<Springs> added("added", [](const Springs& m) { return m.added; });
constexpr Observable<Springs> ledger("ledger", [](const Springs& m) { return energy(m) + m.lost - m.added; });
constexpr Observable<Springs> pendulum("pendulum", [](const Springs& m) { return m.pendulum.arc; });
constexpr Observable<Springs> energyLeft("energy_left", [](const Springs& m) { return shareOfPair(m, 0); });
constexpr Observable<Springs> energyRight("energy_right", [](const Springs& m) { return shareOfPair(m, 1); });
constexpr Observable<Springs> asymmetry("asymmetry", [](const Springs& m) {
  const auto& h = m.chain.height;
  return largestGap(sizeOf(h) / 2, [&](int i) { return h[i] - h[h.size() - 1 - i]; });
});
constexpr Observable<Springs> roughness("roughness",
                                        [](const Springs& m) { return roughnessOf(m.chain, m.rule.ends); });
constexpr Observable<Springs> triangles("triangles",
                                        [](const Springs& m) { return 2 * (m.chain.size() - 1); });
constexpr Observable<Springs> drawnHeight("drawn_height",
                                          [](const Springs& m) { return heightOfOutline(m); });
constexpr Observable<Springs> crossings("crossings", [](const Springs& m) { return m.crossing.count; });
constexpr Observable<Springs> difference("difference", [](const Springs& m) {
  return largestGap(m.twin.size(), [&](int i) { return m.chain.height[i] - m.twin.height[i]; });
});
constexpr Observable<Springs> idleThreads("idle_threads", [](const Springs& m) {
  return groupsFor(m.chain.size()) * groupSize - m.chain.size();
});
}  // namespace observable

namespace field {
constexpr Field<Springs> height = row<&Chain::height, &Pendulum::arc>("height");
constexpr Field<Springs> speed = row<&Chain::speed, &Pendulum::speed>("speed");
}  // namespace field

namespace action {
constexpr Action<Springs> kick("kick", "POINT SPEED", [](Springs& m, const Arguments& with) {
  spindrift::kick(m, nearestInt(with[0]), with[1]);
});
// Keeps every digit of the height, which a Pointer would round.
constexpr Action<Springs> press(
    "pointer", "X Y DOWN",
    [](Springs& m, const Arguments& with) {
      const Pointer pointer = Pointer::from(with);
      spindrift::press(m, pointer, nearestPoint(pointer.position.x, m.chain.size()), with[1]);
    },
    Role::Pointer);
constexpr Action<Springs> pressRing = onPointer<Springs>([](Springs& m, const Pointer& pointer) {
  spindrift::press(m, pointer, m.pointOnRing(pointer.position),
                   std::min(m.bend().unbend(pointer.position).y, ringRadius));
});
constexpr Action<Springs> hover = onPointer<Springs>();
constexpr Action<Springs> leave(
    "leave", "",
    [](Springs& m, const Arguments&) {
      m.pointer = m.crossing.previous = {};
      m.crossing.lastSide = 0;
    },
    Role::Leave);
}  // namespace action

}  // namespace spindrift::springs
