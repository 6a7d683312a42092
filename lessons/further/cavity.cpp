#include "core/fluid/diffuse.h"
#include "core/fluid/project.h"
#include "lessons/further/drawing_flow.h"
#include "lessons/further/flow.h"

namespace spindrift::further {
namespace {

using drift::DriftRecipe;
using drift::fluidCode;

// Where the stream function is lowest, as a share of the box: the eye of the main eddy.
Vec2 eyeOf(const Drift& m) {
  const Grid stream = streamFunction(m.fluid.velocity);
  glm::ivec2 eye(m.columns / 2, m.rows);
  for (int j = 1; j <= m.rows; ++j)
    for (int i = 1; i <= m.columns; ++i)
      if (stream(i, j) < stream(eye.x, eye.y)) eye = {i, j};
  return (Vec2(eye) - 0.5F) / float(m.columns);
}

// The earlier kernels leave slippery walls behind them.
void restoreWalls(Drift& m) {
  holdWalls(m.fluid.velocity, m.cavity.noSlip, untraced);
}

void addProjection(DriftRecipe& r, const char* id) {
  r.phase(
      {id,
       {fluidCode("cavity", "warm-start"),
        fluidCode("project", "pressure-sweep"),
        fluidCode("project", "subtract-gradient"),
        fluidCode("project", "measure-divergence"),
        {"core/fluid/fluid.h", "divergence-at"}},
       drift::projectDiagrams()},
      [](Drift& m, Turn turn, auto trace) {
        if (turn.round == 0 && m.cavity.warmStart)
          resumeProjection(m.fluid, m.cavity.otherPressure, trace);
        else
          projectRound(m.fluid, turn.round, m.solver.pressureSweeps, trace);
        if (!m.fluid.solving) restoreWalls(m);
      },
      [](const Drift& m) { return projectionRounds(m.solver.pressureSweeps); });
}

void addPhases(DriftRecipe& r) {
  r.clearPhases();
  r.phase({"walls",
           {fluidCode("cavity", "no-slip")},
           {{.title = "Under the lid, in this column",
             .drawn = {{"ghost", "ghost", Ink::Spring}, {"lid", "lid"}, {"cell", "top cell", Ink::Speed}}}}},
          [](Drift& m, Turn, auto trace) {
            holdWalls(m.fluid.velocity, m.cavity.noSlip, trace.watching({m.pickedCell().x}));
          });
  r.phase(
      {"diffuse", {fluidCode("diffuse", "diffuse")}, {drift::diffuseDiagram()}},
      [](Drift& m, Turn turn, auto trace) {
        diffuseSweep(m.fluid, m.diffusionNumber(), turn.round, trace);
        restoreWalls(m);
      },
      [](const Drift& m) { return m.solver.diffusionSweeps; });
  addProjection(r, "project");
  drift::addAdvectionChoice(r);
  addProjection(r, "reproject");
  r.phase({"trace", {fluidCode("tracers", "tracers")}},
          [](Drift& m, Turn) { carryTracers(m.tracers, m.fluid.velocity, m.solver.dt); });
}

void addParameters(DriftRecipe& r) {
  r.parameter({.id = "reynolds",
               .label = "Reynolds number",
               .help = "The lid's speed times the box's side, over the viscosity. Higher is runnier.",
               .initial = 100,
               .min = 10,
               .max = 1000,
               .logFrom = 10,
               .ink = Ink::Pull},
              &Drift::cavity, &Cavity::reynolds);
  r.parameter({.id = "size",
               .label = "Size",
               .help = "Cells along each side.",
               .initial = 64,
               .min = 8,
               .max = 256,
               .logFrom = 8},
              &Drift::cavity, &Cavity::size);
  r.parameter({.id = "no_slip",
               .label = "No-slip walls",
               .help = "Off lets the fluid slide along the sides and the floor. The lid always drags it.",
               .initial = 1},
              &Drift::cavity, &Cavity::noSlip);
  r.parameter(
      {.id = "warm_start",
       .label = "Warm start",
       .help = "Each projection starts from the pressure that it reached a frame ago, instead of zero.",
       .initial = 1},
      &Drift::cavity, &Cavity::warmStart);
}

// A drag pushes at up to the lid's speed, whatever the grid.
void disturb(Drift& m, const Pointer& pointer) {
  const float radius = float(m.cavity.size) / 20;
  if (pointer.down && m.pointer.down) {
    const Vec2 drag = (pointer.position - m.pointer.position) / radius;
    addSplash(m.fluid.velocity, {.centre = pointer.position,
                                 .radius = radius,
                                 .along = std::min(glm::length(drag), 1.0F) * unit(drag)});
  }
  m.pointer = pointer;
}

}  // namespace

DriftRecipe cavity() {
  DriftRecipe r = drift::projection();
  r.become("further/cavity", "Is it right? Our solver against a published table.");
  r.hint = "Drag to disturb it  ·  Shift-click to plot a cell";
  r.screensaver = false;
  r.blank.tracers.wanted = 160;
  r.drop({"columns", "rows",      "noise_scale", "noise_speed", "brush",     "force", "forced",    "damping",
          "dt",      "reference", "show",        "diffusion",   "scheme",    "walls", "transport", "order",
          "stir",    "diffuse",   "advect",      "project",     "reproject", "damp"});
  r.blank.fluid.walls = Walls::On;
  for (const char* action : {"poke", "whirl", "burst", "squeeze"}) r.dropAction(action);
  addParameters(r);
  addPhases(r);
  r.defaults({{"diffusion_sweeps", 8}, {"pick", 31 * 64 + 51}});
  r.featured = {"reynolds", "size", "advection", "no_slip", "warm_start"};
  r.presets = {{"syrup", "Syrup", {{"reynolds", "10"}, {"diffusion_sweeps", "40"}}},
               {"published", "Published", {{"reynolds", "100"}, {"diffusion_sweeps", "8"}}},
               {"runny", "Runny", {{"reynolds", "1000"}, {"advection", "maccormack"}}}};
  r.newCode = "walls";
  r.action({"pointer", {"X", "Y", "DOWN"}},
           [](Drift& m, const Arguments& with) { disturb(m, Pointer::from(with)); });
  r.observable({"error", "largest gap to the table", Ink::Divergence},
               [](const Drift& m) { return publishedError(m.fluid.velocity); });
  r.observable({"eye_x", "eye of the eddy, x", Ink::Spring}, [](const Drift& m) { return eyeOf(m).x; });
  r.observable({"eye_y", "eye of the eddy, y", Ink::Pull}, [](const Drift& m) { return eyeOf(m).y; });
  r.plots.push_back({"Gap to the table", {"error"}});
  r.caveat = [](const Drift& m) {
    return isPublished(m) ? QString() : say("The table is for Re = 100, so the gap to it is no error here.");
  };
  r.whyBlownUp = [](const Drift&) {
    return say(
        "The pressure has lagged so far behind the flow that it pushed the wrong way. Give it more sweeps.");
  };
  r.draw = drawCavity;
  r.openingFrame = 600;
  r.without = {"slippery walls", {{"no_slip", "off"}}};
  r.theories.clear();
  return r;
}

}  // namespace spindrift::further
