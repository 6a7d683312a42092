#include "lessons/chapters/further/gpu_particles_vocabulary.h"

namespace spindrift::swarm {

Lesson gpuParticlesLesson() {
  using namespace slider;
  Recipe<Swarm> recipe{
      .id = "further/gpu-particles",
      .summary = "A texel for each particle, and thousands of them.",
      .hint = "Hover for waves  ·  Shift-click to find a texel",
      .pointerUse = PointerUse::Hovers,
      .phases = {frame},
      .drawingCode = {{"sort",
                       {steppingShader("swarm_sort.frag"), kernel("swarm/passes", "sort-passes"),
                        steppingShader("swarm_merge.frag"), steppingShader("swarm_cell.frag"),
                        steppingShader("swarm_first.frag"), steppingShader("swarm_texels.glsl", "run")}},
                      tank::pingPong,
                      {"drops", {shader("swarm_drop.vert"), shader("swarm_drop.frag")}}},
      .newCode = phase::gpuStep,
      .sliders = {count, steps, counted, device, twin, inspector, gravity, stiffness, nearStiffness, rest,
                  viscosity, swell, pick, sort},
      .featured = {device, twin, count, steps, swell},
      .presets = {{"small", "1K", {count(1024), steps(1), twin(Twin::Follows)}},
                  {"medium", "4K", {count(4096), steps(2), twin(Twin::Follows)}},
                  {"large", "16K", {count(16384), steps(4), twin(Twin::Off)}},
                  {"huge", "64K", {count(65536), steps(8), twin(Twin::Off)}}},
      .without = {"on the CPU", {device(Device::Cpu)}},
      .observables = {observable::height, observable::energy, observable::kinetic, observable::difference,
                      observable::sortPasses, observable::chosenPasses},
      .plots = {{"Height of one particle", {observable::height}},
                {"Energy of the water", {observable::energy, observable::kinetic}},
                {"GPU against CPU", {observable::difference}}},
      .fields = {field::position, field::velocity},
      .actions = {action::hover, action::leave},
      .draw = further::drawGpuParticles,
      .openingFrame = 30,
  };
  return publish(vocabulary(), std::move(recipe));
}

}  // namespace spindrift::swarm
