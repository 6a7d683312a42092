#include "core/mechanics/swarm.h"

namespace spindrift::swarm {
namespace {

// As many as software GL takes quickly, so that a slow frame can be put down.
int stepsInRound(const Swarm& m) {
  return std::max(16'384 / m.count, 1);
}

template <auto values>
constexpr Field<Swarm> points(const char* id) {
  return {id, [](Swarm& m) { return numbersIn(m.waters.shown.*values); },
          [](Swarm& m) { m.waters.dropTwin(); }};
}

}  // namespace

namespace phase {
constexpr Phase<Swarm> gpuStep(
    "gpu-step",
    [](Swarm& m, Turn turn) {
      std::vector<Step> steps;
      const int first = turn.round * stepsInRound(m);
      for (int k = first; k < std::min(first + stepsInRound(m), m.steps); ++k) steps.push_back(m.step(k));
      stepOnGpu(m.waters.forGpu(turn.round), steps, *turn.gpu);
    },
    [](const Swarm& m) { return m.waters.onGpu() ? (m.steps - 1) / stepsInRound(m) + 1 : 0; });
constexpr Phase<Swarm> cpuStep(
    "cpu-step",
    [](Swarm& m, Turn turn, auto trace) {
      stepRound(m.waters.forCpu(), m.step(turn.round / roundsInStep), turn.round % roundsInStep, trace);
    },
    [](const Swarm& m) { return m.waters.usesCpu() ? roundsInStep * m.steps : 0; });
}  // namespace phase

namespace observable {
constexpr Observable<Swarm> height(Role::Height,
                                   [](const Swarm& m) { return m.water().position[m.picked()].y; });
constexpr Observable<Swarm> kinetic("kinetic", [](const Swarm& m) { return kineticEnergy(m); });
constexpr Observable<Swarm> energy(Role::Energy,
                                   [](const Swarm& m) { return kinetic(m) + potentialEnergy(m); });
constexpr Observable<Swarm> difference("difference", [](const Swarm& m) { return largestDifference(m); });
constexpr Observable<Swarm> sortPasses("sort_passes", [](const Swarm& m) {
  return sizeOf(bitonicPasses(textureSizeFor(m.count)));
});
constexpr Observable<Swarm> chosenPasses("chosen_passes", [](const Swarm& m) {
  return sizeOf(sortingPasses(m.sort, textureSizeFor(m.count)));
});
}  // namespace observable

namespace field {
constexpr Field<Swarm> position = points<&Particles::position>("position");
constexpr Field<Swarm> velocity = points<&Particles::velocity>("velocity");
}  // namespace field

namespace action {
constexpr Action<Swarm> hover = onPointer<Swarm>();
constexpr Action<Swarm> leave = onLeave<Swarm>();
}  // namespace action

}  // namespace spindrift::swarm
