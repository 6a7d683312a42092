#include "core/fluid/drift.h"

#include "core/fluid/walls.h"
#include "core/math/noise.h"
#include "core/sim/simulation.h"

namespace spindrift {
namespace {

// Ribbons hide the walls, and read a finer noise than plain lines:
// 0.09 where those have 0.035, at 96 cells across.
constexpr float ribbonZoom = 1.15F;
constexpr float ribbonNoiseCells = 96 * 0.09F / 0.035F;
constexpr int ribbonMargin = 4;

CanvasSizes sizesOf(const Drift& drift) {
  const float width = drift.canvas.width;
  return drift.ribbons() ? ribbonSizes(width) : plainSizes(width);
}

LineLayout layoutOf(const Drift& drift) {
  if (drift.stage == Stage::Canvas) {
    const float spacing =
        sizesOf(drift).spacing * drift.cellsPerPixel();
    return LineLayout::covering(drift.view(), spacing,
                                drift.ribbons() ? ribbonMargin : 0);
  }
  if (drift.stage == Stage::EasedLines)
    return LineLayout::covering(drift.view(), drift.lineSpacing, 0);
  return {};
}

// Re = lid speed × side / viscosity, and `diffusion` is the viscosity
// in sides² for each unit of time.
void fitCavity(Drift& drift) {
  Cavity& cavity = drift.cavity;
  drift.columns = drift.rows = cavity.size;
  drift.solver.dt = Cavity::dt;
  drift.solver.diffusion = 1 / (cavity.reynolds * float(cavity.size));
  if (cavity.otherPressure.columns() == cavity.size) return;
  cavity.otherPressure = Grid(cavity.size, cavity.size);
  drift.tracers.all.clear();
}

void beginDye(Drift& drift) {
  const DyeSettings& settings = drift.dyeing;
  drift.dye = patterned(settings.pattern, drift.columns, drift.rows);
  if (settings.twinned) drift.twin = drift.dye;
  if (settings.spin == 0) return;
  spinRigidly(drift.fluid.velocity, 2 * pi * settings.spin);
  applyWalls(drift.fluid.velocity, drift.fluid.walls);
}

// Brings the arrays into line with the settings that size them.
void fitArrays(Drift& drift) {
  if (drift.stage == Stage::Canvas) {
    const glm::ivec2 cells =
        cellsFor(drift.canvas.width, drift.canvas.aspect);
    drift.columns = cells.x - 2;
    drift.rows = cells.y - 2;
    drift.solver.forced =
        drift.ribbons() ? Forced::EveryCell : Forced::Checkerboard;
  }
  if (drift.doublings >= 0)
    drift.columns = drift.rows = 32 << drift.doublings;
  if (drift.cavity.size > 0) fitCavity(drift);
  Fluid& fluid = drift.fluid;
  if (fluid.columns() != drift.columns || fluid.rows() != drift.rows) {
    resize(fluid, drift.columns, drift.rows);
    drift.split = {};
    for (Dye* dye : {&drift.dye, &drift.twin})
      if (dye->present()) resize(*dye, drift.columns, drift.rows);
    if (drift.stage == Stage::AimedLines) aimLines(drift);
  }
  applyWalls(fluid.velocity, fluid.walls);
  if (drift.cavity.size > 0)
    holdWalls(fluid.velocity, drift.cavity.noSlip, untraced);
  if (const LineLayout layout = layoutOf(drift);
      layout != drift.lines.layout)
    drift.lines = makeLines(layout, fluid.velocity, drift.seed);
}

}  // namespace

//> noise-frame
// t counts frames, 60 to the second, whatever the solver's dt.
double Drift::seconds() const {
  return noise.startTime + double(steps) / framesPerSecond;
}

NoiseFrame Drift::noiseFrame() const {
  const double t = seconds();
  const float finer =
      ribbons() ? ribbonNoiseCells / float(columns + 2) : 1;
  return {.scale = noise.scale * finer,
          .origin = noise.wanders ? wander(t) : Vec2(0),
          .tau = float(noise.speed * t + tauShift)};
}
//<

float Drift::diffusionNumber() const {
  return solver.dt * solver.diffusion * float(columns * rows);
}

Box Drift::view() const {
  const Box inside = fluid.velocity.x.inside();
  if (stage != Stage::Canvas) return inside;
  const float across =
      float(columns + 2) / (ribbons() ? ribbonZoom : 1);
  return Box::around(inside.centre(),
                     Vec2(across, across / canvas.aspect) / 2.0F);
}

float Drift::cellsPerPixel() const {
  return view().size().x / canvas.width;
}

StreakStyle Drift::streakStyle() const {
  StreakStyle style{.view = view(),
                    .length = look.length,
                    .thickness = 0.2F * lineSpacing,
                    .reference = look.reference,
                    .seconds = float(seconds()),
                    .mix = look.mix};
  if (stage == Stage::Canvas) {
    style.length = sizesOf(*this).length * cellsPerPixel();
    style.thickness = sizesOf(*this).thickness * cellsPerPixel();
  }
  if (ribbons()) {
    const auto rms = float(std::sqrt(2 * meanEnergy(fluid.velocity)));
    style.reference = std::max(1.4F * rms, 1e-3F);
  }
  return style;
}

glm::ivec2 Drift::pickedCell() const {
  const int index = std::min(look.pick, columns * rows - 1);
  return {index % columns + 1, index / columns + 1};
}

int Drift::pickedLineIndex() const {
  return std::min(look.pick, sizeOf(lines.all) - 1);
}

const Line& Drift::pickedLine() const {
  return lines.all[pickedLineIndex()];
}

Element Drift::watched() const {
  const glm::ivec2 cell =
      lines.all.empty()
          ? pickedCell()
          : nearestCell(fluid.pressure, pickedLine().anchor);
  return {cell.x, cell.y};
}

std::optional<Stroke> Drift::stroke() const {
  if (painter.demonstrates && !painter.touched)
    return handStroke(view(), brush, seed, steps);
  if (!painter.stroke) return std::nullopt;
  return Stroke{painter.stroke->from, painter.stroke->to, brush};
}

void aimLines(Drift& drift, auto trace) {
  Velocity& lines = drift.fluid.velocity;
  switch (drift.noise.angles) {
    case Angles::Uniform:
      aimAll(lines, drift.noise.degrees * pi / 180, trace);
      break;
    case Angles::Noise:
      if (drift.noise.still)
        aimByStillNoise(lines, drift.noise.scale, trace);
      else
        aimByNoise(lines, drift.noiseFrame(), trace);
      break;
    case Angles::Random:
      aimAtRandom(lines, drift.seed, trace);
      break;
    case Angles::Components:
      aimByComponents(lines, drift.noiseFrame(), trace);
      break;
  }
}
TRACEABLE(void, aimLines, Drift&);

void splash(Drift& drift, Splash patch) {
  patch.radius = drift.brush;
  addSplash(drift.fluid.velocity, patch);
}

void stir(Drift& drift, const Pointer& pointer) {
  constexpr float whirlSpeed = 25;
  constexpr float dragGain = 9;
  constexpr float longestDrag = 3;
  if (pointer.down && !drift.pointer.down) {
    splash(drift, {.centre = pointer.position, .round = whirlSpeed});
  } else if (pointer.down) {
    const Vec2 drag = pointer.position - drift.pointer.position;
    const float length = std::min(glm::length(drag), longestDrag);
    splash(drift, {.centre = pointer.position,
                   .along = dragGain * length * unit(drag)});
  }
  drift.pointer = pointer;
}

void moveBrush(Drift& drift, const Pointer& pointer) {
  Painter& painter = drift.painter;
  const Box reach = drift.view().grown(4 * drift.brush);
  const Vec2 at = glm::clamp(pointer.position, reach.low, reach.high);
  if (pointer.down && !drift.pointer.down) {
    painter.stroke = Stroke{at, at};
    painter.touched = true;
  } else if (painter.stroke && drift.pointer.down) {
    painter.stroke->to = at;
  }
  drift.pointer = pointer;
}

void beginRun(Drift& drift, std::uint64_t seed) {
  drift.seed = seed;
  fitArrays(drift);
  if (drift.dyeing.used) beginDye(drift);
  renewTracers(drift.tracers, drift.view(), seed, 0);
}

void absorbEvent(Drift& drift, const std::function<void()>& event) {
  const double speed = drift.noise.speed;
  event();
  drift.tauShift += (speed - drift.noise.speed) * drift.seconds();
  fitArrays(drift);
}

void finishFrame(Drift& drift) {
  ++drift.steps;
  std::optional<Stroke>& stroke = drift.painter.stroke;
  if (!drift.pointer.down) stroke.reset();
  if (stroke) stroke->from = stroke->to;
  renewTracers(drift.tracers, drift.view(), drift.seed, drift.steps);
}

void digestState(const Drift& drift, Digest& digest) {
  const Fluid& fluid = drift.fluid;
  digest.add(drift.steps, drift.tauShift, drift.pointer,
             fluid.velocity.x.cells(), fluid.velocity.y.cells(),
             fluid.pressure.cells());
  for (const Line& line : drift.lines.all)
    digest.add(line.anchor, line.eased, line.easedRate, line.whim);
  for (const Tracer& tracer : drift.tracers.all)
    digest.add(tracer.position, tracer.age);
  for (const Dye* dye : {&drift.dye, &drift.twin})
    if (dye->present()) digest.add(dye->amount.cells(), dye->expected);
  if (drift.painter.touched) {
    const Stroke stroke = drift.painter.stroke.value_or(Stroke{});
    digest.add(stroke.from, stroke.to);
  }
  digest.add(drift.cavity.otherPressure.cells());
}

bool hasBlownUp(const Drift& drift) {
  const Velocity& v = drift.fluid.velocity;
  return !withinLimit(v.x.cells()) || !withinLimit(v.y.cells()) ||
         !withinLimit(drift.dye.amount.cells());
}

std::size_t heapBytes(const Drift& drift) {
  return 6 * drift.fluid.pressure.cells().size_bytes() +
         5 * drift.split.pressure.cells().size_bytes() +
         3 * drift.dye.amount.cells().size_bytes() +
         3 * drift.twin.amount.cells().size_bytes() +
         drift.cavity.otherPressure.cells().size_bytes() +
         sizeof(Line) * drift.lines.all.size() +
         sizeof(Tracer) * drift.tracers.all.size();
}

}  // namespace spindrift
