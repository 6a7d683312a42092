#include "core/fluid/project.h"
#include "lessons/drift/drawing.h"
#include "lessons/drift/recipes.h"

namespace spindrift::drift {
namespace {

Vec2 pickedVelocity(const Drift& m) {
  return m.fluid.velocity.at(m.pickedCell().x, m.pickedCell().y);
}

void draw(const Drift& m, Scene& scene) {
  Canvas lens = drawArrowsWithLens(m, scene, 5);
  const Grid& grid = m.fluid.velocity.x;
  const glm::ivec2 cell = m.pickedCell();
  for (int j = std::max(cell.y - 2, 1); j <= std::min(cell.y + 2, m.rows); ++j)
    for (int i = std::max(cell.x - 2, 1); i <= std::min(cell.x + 2, m.columns); ++i)
      if (std::abs(i - cell.x) + std::abs(j - cell.y) <= 1)
        lens.label({Vec2(i, j) - Vec2(0, 0.33F), QString::number(grid.index(i, j)), Ink::Text, Align::Centre,
                    Face::Numbers, true});
  drawCaptions(scene, panelsOf(m, scene).aside,
               {{say("index %1 + %2·%3 = %4")
                     .arg(cell.x)
                     .arg(grid.width())
                     .arg(cell.y)
                     .arg(grid.index(cell.x, cell.y)),
                 Ink::Text},
                {say("v %1").arg(vectorText(pickedVelocity(m))), Ink::Speed},
                {say("in cells a second")}});
}

void addParameters(DriftRecipe& r) {
  r.parameter({.id = "force",
               .label = "Force",
               .help = "How hard the noise pushes, in cells a second gained each second.",
               .initial = 12,
               .max = 200,
               .logFrom = 0.5,
               .ink = Ink::Spring},
              &Drift::solver, &SolverSettings::force);
  r.parameter({.id = "damping",
               .label = "Damping",
               .help = "The share of its velocity that a cell keeps each frame.",
               .initial = 0.98,
               .min = 0.9,
               .logFromTop = 1e-4,
               .ink = Ink::Drag},
              &Drift::solver, &SolverSettings::damping);
  r.parameter({.id = "dt",
               .label = "Time step",
               .help = "dt: the simulated seconds in one frame.",
               .initial = 1.0 / 60,
               .min = 0.001,
               .max = 0.1,
               .logFrom = 0.001},
              &Drift::solver, &SolverSettings::dt);
  r.parameter({.id = "forced",
               .label = "Push on",
               .help = "Pushing every other cell halves the work.",
               .choices = {{"checkerboard", "Checkerboard"}, {"every-cell", "Every cell"}}},
              &Drift::solver, &SolverSettings::forced);
  r.parameter({.id = "reference",
               .label = "Reference speed",
               .help = "The speed that is drawn at full length, in cells a second.",
               .initial = 9,
               .min = 0.5,
               .max = 200,
               .logFrom = 0.5,
               .scope = Scope::Probe},
              &Drift::look, &DriftLook::reference);
  r.parameter({.id = "show",
               .label = "Colour by",
               .help = "The field that is painted behind. Warm is above zero and cool below.",
               .initial = 1,
               .choices = {{"nothing", "Nothing"}, {"speed", "Speed"}, {"vx", "vx"}, {"vy", "vy"}},
               .scope = Scope::View},
              &Drift::look, &DriftLook::shown);
}

}  // namespace

DriftRecipe velocity() {
  DriftRecipe r = animated();
  r.become("drift/velocity", "Store a velocity in every cell: now it remembers.");
  r.hint = "Drag to stir  ·  Shift-click to inspect a cell";
  r.blank.stage = Stage::Arrows;
  r.drop({"angles", "tracers", "length"});
  r.dropAction("tracer");
  addParameters(r);
  r.defaults({{"brush", 2}, {"show", 0}, {"pick", 14 * 38 + 18}});
  r.featured = {"force", "damping", "noise_speed", "forced"};
  r.presets = {{"forgetful", "Forgetful", {{"damping", "0.9"}, {"force", "60"}}},
               {"classic", "Classic", {{"damping", "0.98"}, {"force", "12"}}},
               {"stubborn", "Stubborn", {{"damping", "0.998"}, {"force", "3"}}}};
  r.clearPhases();
  addForcePhase(r);
  addDampPhase(r);
  r.drawingCode = {{"storage", {{"core/math/grid.h", "index"}}}};
  r.newCode = "force";
  r.action({"pointer", {"X", "Y", "DOWN"}},
           [](Drift& m, const Arguments& with) { stir(m, Pointer::from(with)); });
  r.action({"whirl", {"X", "Y", "SPEED"}}, [](Drift& m, const Arguments& with) {
    splash(m, {.centre = Vec2(with[0], with[1]), .round = float(with[2])});
  });
  r.action({"burst", {"X", "Y", "SPEED"}}, [](Drift& m, const Arguments& with) {
    splash(m, {.centre = Vec2(with[0], with[1]), .outward = float(with[2])});
  });
  r.observable({"height", "vy", Ink::Height}, [](const Drift& m) { return pickedVelocity(m).y; });
  r.observable({"speed", "speed", Ink::Speed}, [](const Drift& m) { return glm::length(pickedVelocity(m)); });
  r.observable({"divergence", "RMS divergence", Ink::Divergence}, [](const Drift& m) {
    return m.fluid.solving ? rmsDivergence(projectedSoFar(m.fluid)) : rmsDivergence(m.fluid.velocity);
  });
  r.profile = [](const Drift& m) {
    std::vector<Vec2> points;
    for (int i = 1; i <= m.columns; ++i) points.emplace_back(i, m.fluid.velocity.y(i, m.pickedCell().y));
    return points;
  };
  r.profileTitle = "vy along the row";
  r.whyBlownUp = [](const Drift&) {
    return say(
        "The force has been adding speed with too little to take it away, and a cell has passed a million "
        "cells a second.");
  };
  r.draw = draw;
  r.openingFrame = 90;
  r.without = {"hardly any memory", {{"damping", "0.9"}, {"force", "60"}}};
  r.theories = {{"top speed", "force*dt*damping/(1 - damping)"}};
  return r;
}

}  // namespace spindrift::drift
