#include <array>
#include <bit>

#include "core/swarm/gather.h"

namespace spindrift::swarm {
namespace {

std::vector<Uniform> uniformsOf(const Step& step, int count) {
  const Rule& rule = step.rule;
  return {{"count", count},
          {"texels", Vec2(textureSizeFor(count))},
          {"bowl", particles::bowlRadius},
          {"across", particles::Cells(rule.reach).across()},
          {"gravity", gravityOf(rule)},
          {"pointer", step.pointer.position},
          {"pointerRangeSquared", particles::pointerRangeSquared},
          {"pointerPush", step.pointer.present ? rule.push : 0.0F},
          {"reach", rule.reach},
          {"stiffness", rule.stiffness},
          {"nearStiffness", rule.nearStiffness},
          {"rest", rule.rest},
          {"viscosity", rule.viscosity},
          {"bounce", rule.bounce},
          {"countsBoth", int(step.counted == Counted::Both)}};
}

//> passes
// A step is a list of passes: a shader, and the texture that it
// draws into. Nothing comes back to the CPU in between.
void addStep(std::vector<Pass>& passes, const std::vector<Pass>& sort,
             const std::vector<Uniform>& rule) {
  passes.push_back({"swarm_move.frag", "state", rule});
  passes.push_back({"swarm_cell.frag", "order", rule});
  passes.insert(passes.end(), sort.begin(), sort.end());
  passes.push_back({"swarm_first.frag", "first", rule});
  passes.push_back({"swarm_density.frag", "crowding", rule});
  passes.push_back({"swarm_gather.frag", "state", rule});
}
//<

}  // namespace

glm::ivec2 textureSizeFor(int count) {
  const int bits = int(std::bit_width(unsigned(count) - 1));
  return {1 << ((bits + 1) / 2), 1 << (bits / 2)};
}

//> sort-passes
// Bitonic sort: merge sorted runs into blocks of 2, 4, 8 and so on.
// Each merge compares at half the block, then a quarter, down to 1.
std::vector<Pass> bitonicPasses(glm::ivec2 size) {
  std::vector<Pass> passes;
  for (int block = 2; block <= size.x * size.y; block *= 2)
    for (int gap = block / 2; gap >= 1; gap /= 2)
      passes.push_back({"swarm_sort.frag",
                        "order",
                        {{"block", block}, {"gap", gap}}});
  return passes;
}

// Merge sort: one pass for each doubling.
std::vector<Pass> mergePasses(glm::ivec2 size) {
  std::vector<Pass> passes;
  for (int run = 1; run < size.x * size.y; run *= 2)
    passes.push_back({"swarm_merge.frag",
                      "order",
                      {{"run", run}, {"texels", Vec2(size)}}});
  return passes;
}
//<

std::vector<Pass> sortingPasses(Sort sort, glm::ivec2 size) {
  return sort == Sort::Merge ? mergePasses(size) : bitonicPasses(size);
}

void stepOnGpu(Particles& particles, std::span<const Step> steps,
               GpuPort& gpu) {
  const int count = particles.size();
  const glm::ivec2 size = textureSizeFor(count);
  std::vector<float> state(std::size_t{4} * size.x * size.y);
  for (int i = 0; i < count; ++i)
    for (int axis = 0; axis < 2; ++axis) {
      state[4 * i + axis] = particles.position[i][axis];
      state[4 * i + 2 + axis] = particles.velocity[i][axis];
    }
  // A ring of empty cells, and a column more to mark each row's end.
  const int ringed = particles::Cells(steps[0].rule.reach).across() + 2;
  const std::array<DataTexture, 4> textures{
      {{"state", size.x, size.y, 4, state},
       {"order", size.x, size.y, 2},
       {"first", ringed + 1, ringed, 1},
       {"crowding", size.x, size.y, 2}}};
  const std::vector<Pass> sort = sortingPasses(steps[0].sort, size);
  std::vector<Pass> passes;
  for (const Step& step : steps)
    addStep(passes, sort, uniformsOf(step, count));
  gpu.runPasses(passes, textures);
  for (int i = 0; i < count; ++i) {
    particles.position[i] = {state[4 * i], state[4 * i + 1]};
    particles.velocity[i] = {state[4 * i + 2], state[4 * i + 3]};
  }
}

}  // namespace spindrift::swarm
