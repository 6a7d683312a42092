#pragma once

#include "core/particles/motion.h"
#include "core/particles/pressure.h"
#include "core/sim/gpu_port.h"

namespace spindrift::swarm {

using particles::Crowding;
using particles::Neighbours;
using particles::Particles;
using particles::Rule;

// Whose pressure a particle counts. Own is wrong on purpose.
enum class Counted { Both, Own };

// Both give the same order.
enum class Sort { Merge, Bitonic };

// All that one step needs to know, on either device.
struct Step {
  Rule rule;
  Pointer pointer;
  Counted counted = Counted::Both;
  Sort sort = Sort::Merge;
};

// The lists of the harbour's search, found as the GPU finds them: in
// three runs of the particles sorted by cell.
Neighbours searchRuns(std::span<const Vec2> position, float reach);

// Finds every particle's crowding, then moves each by its pushes.
void relaxByGathering(Particles& particles, const Step& step,
                      auto trace);

// On the CPU a step is three rounds: move, relax, and the bowl.
inline constexpr int roundsInStep = 3;
void stepRound(Particles& particles, const Step& step, int round,
               auto trace);
void stepOnGpu(Particles& particles, std::span<const Step> steps,
               GpuPort& gpu);

// Of the texture for this many: powers of two, as the sort needs.
glm::ivec2 textureSizeFor(int count);
// The passes that put the texture "order" in order.
std::vector<Pass> bitonicPasses(glm::ivec2 size);
std::vector<Pass> mergePasses(glm::ivec2 size);
std::vector<Pass> sortingPasses(Sort sort, glm::ivec2 size);

}  // namespace spindrift::swarm
