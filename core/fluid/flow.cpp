#include "core/fluid/flow.h"

namespace spindrift {

float Flow::diffusionNumber() const {
  return solver.dt * solver.diffusion * float(columns * rows);
}

void stir(Flow& flow, const Pointer& pointer) {
  constexpr float whirlSpeed = 25;
  constexpr float dragGain = 9;
  constexpr float longestDrag = 3;
  if (pointer.down && !flow.pointer.down) {
    splash(flow, {.centre = pointer.position, .round = whirlSpeed});
  } else if (pointer.down) {
    const Vec2 drag = pointer.position - flow.pointer.position;
    const float length = std::min(glm::length(drag), longestDrag);
    splash(flow, {.centre = pointer.position,
                  .along = dragGain * length * unit(drag)});
  }
  flow.pointer = pointer;
}

void beginRun(Flow& flow, std::uint64_t seed) {
  flow.seed = seed;
  fitGrid(flow);
}

void absorbEvent(Flow& flow, const std::function<void()>& event) {
  keepNoiseSteady(flow, event);
  if (fitGrid(flow)) flow.split = {};
}

std::size_t heapBytes(const Flow& flow) {
  return heapBytes(static_cast<const VectorField&>(flow)) +
         5 * flow.split.pressure.cells().size_bytes();
}

TunedFlow::TunedFlow() {
  columns = rows = 128;
  noise.scale = 0.035F;
  brush = 6;
  solver.force = 160;
  look.pick = 70 * 128 + 60;
  look.reference = 70;
}

}  // namespace spindrift
