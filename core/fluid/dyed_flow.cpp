#include "core/fluid/dyed_flow.h"

#include "core/fluid/walls.h"
#include "core/sim/limit.h"

namespace spindrift {

DyedFlow::DyedFlow() {
  columns = 128;
  rows = 72;
  noise = {.scale = 0.04F, .speed = 0.3F};
  brush = 4;
  solver = {.dt = 1.0F / 60,
            .force = 14,
            .forced = Forced::EveryCell,
            .damping = 0.998F,
            .diffusion = 0.0001F};
  look.pick = 35 * 128 + 63;
}

std::optional<Stroke> DyedFlow::stroke() const {
  if (painter.demonstrates && !painter.touched)
    return handStroke(inside(), brush, seed, steps);
  if (!painter.stroke) return std::nullopt;
  return Stroke{painter.stroke->from, painter.stroke->to, brush};
}

void moveBrush(DyedFlow& flow, const Pointer& pointer) {
  Painter& painter = flow.painter;
  const Box reach = flow.inside().grown(4 * flow.brush);
  const Vec2 at = glm::clamp(pointer.position, reach.low, reach.high);
  if (pointer.down && !flow.pointer.down) {
    painter.stroke = Stroke{at, at};
    painter.touched = true;
  } else if (painter.stroke && flow.pointer.down) {
    painter.stroke->to = at;
  }
  flow.pointer = pointer;
}

void beginRun(DyedFlow& flow, std::uint64_t seed) {
  beginRun(static_cast<Flow&>(flow), seed);
  const DyeSettings& settings = flow.dyeing;
  flow.dye = patterned(settings.pattern, flow.columns, flow.rows);
  if (settings.twinned) flow.twin = flow.dye;
  if (settings.spin == 0) return;
  spinRigidly(flow.fluid.velocity, 2 * pi * settings.spin);
  applyWalls(flow.fluid.velocity, flow.fluid.walls);
}

void absorbEvent(DyedFlow& flow, const std::function<void()>& event) {
  keepNoiseSteady(flow, event);
  if (!fitGrid(flow)) return;
  for (Dye* dye : {&flow.dye, &flow.twin})
    if (dye->present()) resize(*dye, flow.columns, flow.rows);
}

void finishFrame(DyedFlow& flow) {
  ++flow.steps;
  std::optional<Stroke>& stroke = flow.painter.stroke;
  if (!flow.pointer.down) stroke.reset();
  if (stroke) stroke->from = stroke->to;
}

void digestState(const DyedFlow& flow, Digest& digest) {
  digestState(static_cast<const Flow&>(flow), digest);
  for (const Dye* dye : {&flow.dye, &flow.twin})
    if (dye->present()) digest.add(dye->amount.cells(), dye->expected);
  if (!flow.painter.touched) return;
  const Stroke stroke = flow.painter.stroke.value_or(Stroke{});
  digest.add(stroke.from, stroke.to);
}

bool hasBlownUp(const DyedFlow& flow) {
  return hasBlownUp(static_cast<const Flow&>(flow)) ||
         !withinLimit(flow.dye.amount.cells());
}

std::size_t heapBytes(const DyedFlow& flow) {
  return heapBytes(static_cast<const Flow&>(flow)) +
         3 * flow.dye.amount.cells().size_bytes() +
         3 * flow.twin.amount.cells().size_bytes();
}

}  // namespace spindrift
