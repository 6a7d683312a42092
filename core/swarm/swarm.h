#pragma once

#include <functional>

#include "core/sim/digest.h"
#include "core/sim/model.h"
#include "core/sim/twin.h"
#include "core/swarm/gather.h"

namespace spindrift::swarm {

// A ball of water drops into the harbour's bowl.
struct Swarm : AnyModel {
  int count = 4096;
  int steps = 2;  // in a frame
  // As for 100 particles: step() scales it to the count.
  Rule rule{.gravity = 0.0004F,
            .push = 0.02F,
            .bounce = 0.3F,
            .stiffness = 0.001F,
            .nearStiffness = 0.004F,
            .rest = 1,
            .viscosity = 0.2F};
  Counted counted = Counted::Both;
  Sort sort = Sort::Merge;
  float swell = 0.3F;
  int pick = 2080;
  bool inspector = true;

  Twinned<Particles> waters;
  Pointer pointer;
  // In the frames that 100 particles would have taken to get here.
  double clock = 0;

  const Particles& water() const { return waters.shown; }
  int picked() const { return std::min(pick, water().size() - 1); }
  Element watched() const { return {picked()}; }
  // Of lengths and speeds, against those of 100 particles.
  float scale() const;
  // Step k of the coming frame.
  Step step(int k) const;
};

// Means over the particles, with speeds as for 100 of them.
double kineticEnergy(const Swarm& swarm);
double potentialEnergy(const Swarm& swarm);
// Between a particle's place on the GPU and in the twin.
double largestDifference(const Swarm& swarm);

void beginRun(Swarm& swarm, std::uint64_t seed);
void absorbEvent(Swarm& swarm, const std::function<void()>& event);
void finishFrame(Swarm& swarm);
void digestState(const Swarm& swarm, Digest& digest);
bool hasBlownUp(const Swarm& swarm);
std::size_t heapBytes(const Swarm& swarm);

}  // namespace spindrift::swarm
