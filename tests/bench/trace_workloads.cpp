// Compiled twice: as it is, and in the namespace `bare` with every probe removed by the preprocessor.

#include <functional>
#include <string>

#include "core/fluid/advect.h"
#include "core/fluid/diffuse.h"
#include "core/fluid/project.h"
#include "core/particles/pressure.h"
#include "core/pool/step.h"
#include "core/springs/step.h"

namespace spindrift {
namespace {

using Workloads = std::vector<std::pair<std::string, std::function<void()>>>;

Fluid swirl() {
  Fluid fluid{.walls = Walls::On};
  resize(fluid, 64, 64);
  for (int j = 1; j <= 64; ++j)
    for (int i = 1; i <= 64; ++i) fluid.velocity.set(i, j, 9.0F * direction(0.1F * float(i + 2 * j)));
  return fluid;
}

// Each starts from the same state every time, so that all runs do the same work.
Workloads workloadsWith(auto trace) {
  Chain chain(4096);
  addBump(chain.height, {2000, 50, 900}, Ends::Free);
  pool::Sheet sheet({64, 64});
  pool::addBell(sheet, &pool::Sheet::height, {{30, 30}, 1, 20});
  particles::Particles water;
  for (int i = 0; i < 400; ++i) water.position.push_back(0.3F * particles::Dice{1}.inDisc(i));
  particles::Neighbours neighbours;
  particles::searchGrid(water.position, 0.08F, neighbours);
  return {
      {"chain", [=]() mutable { accelerateWithReach(chain, {0.002, 0.08, 0.015, 2}, trace); }},
      {"pool", [=]() mutable { pool::accelerateWithWeight(sheet, {0.08, 0.002}, trace); }},
      {"pressure",
       [=, moved = water]() mutable {
         particles::relax(moved = water, neighbours, {.stiffness = 1e-4F}, {}, trace);
       }},
      {"diffusion",
       [=, start = swirl(), fluid = swirl()]() mutable { diffuseSweep(fluid = start, 0.1F, 0, trace); }},
      {"advection", [=, start = swirl(), fluid = swirl()]() mutable { advect(fluid = start, 0.02F, trace); }},
      {"projection", [=, start = swirl(), fluid = swirl()]() mutable {
         fluid = start;
         for (int round = 0; round < projectionRounds(2); ++round) projectRound(fluid, round, 2, trace);
       }}};
}

}  // namespace

Workloads workloads(bool traced) {
  static Notes notes;
  return traced ? workloadsWith(Traced(&notes, {-1})) : workloadsWith(untraced);
}

}  // namespace spindrift
