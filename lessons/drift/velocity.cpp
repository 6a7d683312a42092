#include "core/fluid/project.h"
#include "core/math/noise.h"
#include "lessons/drift/drawing.h"
#include "lessons/drift/recipes.h"

namespace spindrift::drift {
namespace {

Vec2 pickedVelocity(const Drift& m) {
  return m.fluid.velocity.at(m.pickedCell().x, m.pickedCell().y);
}

// Longer and bolder than in later lessons: with every other cell at rest there is room.
void drawHeadingArrows(Canvas& field, const Drift& m) {
  const float cell = field.mapping().scale.x;
  const int stride = static_cast<int>(std::ceil(6 / cell)) | 1;  // odd, to meet both kinds of cell
  const float longest = float(stride) * (m.solver.forced == Forced::Checkerboard ? 1.75F : 1.25F);
  const float width = std::clamp(cell * longest / 10, 0.9F, 2.6F);
  for (int j = 1; j <= m.rows; j += stride)
    for (int i = 1; i <= m.columns; i += stride) {
      const Vec2 at(i, j);
      const Vec2 v = m.fluid.velocity.at(i, j);
      const float share = std::pow(std::tanh(1.5F * glm::length(v) / m.look.reference), 0.8F);
      const Vec2 half = longest / 2 * share * unit(v);
      if (share * longest * cell < 2.5F)
        field.dot(at, 0.8F, rgba(Ink::Muted, 0.7F));
      else
        field.arrow(at - half, at + half, width * (0.5F + 0.5F * share),
                    {glm::mix(headingColour(v), Rgb(1), 0.2F), 0.5F + 0.5F * share});
    }
}

// A cell as the program holds it: its index, and the push that its velocity is trailing after.
void drawStoredCell(Canvas& lens, const Drift& m, glm::ivec2 cell) {
  const Vec2 at(cell);
  const Vec2 v = m.fluid.velocity.at(cell.x, cell.y);
  lens.fill(cellBox(cell).grown(-0.02F),
            {headingColour(v), 0.2F * std::min(glm::length(v) / m.look.reference, 1.0F)});
  if (m.solver.force > 0 && (m.solver.forced == Forced::EveryCell || (cell.x + cell.y) % 2 == 0)) {
    const NoiseFrame frame = m.noiseFrame();
    const Vec2 push = direction(pi * spindrift::noise(frame.input(cell.x, cell.y), frame.tau));
    lens.arrow(at, at + 0.4F * std::tanh(m.solver.force / 6) * push, 2, rgba(Ink::Spring));
  }
  lens.arrow(at, at + 0.5F * std::tanh(1.5F * glm::length(v) / m.look.reference) * unit(v), 2.6F,
             rgba(Ink::Speed));
  lens.dot(at, 2.4F, rgba(Ink::Text));
  if (lens.mapping().scale.x < 50) return;
  lens.label({at + Vec2(-0.43F, -0.36F), QString::number(m.fluid.velocity.x.index(cell.x, cell.y)),
              cell == m.pickedCell() ? Ink::Text : Ink::Muted, Align::Left, Face::Numbers});
}

void draw(const Drift& m, Scene& scene) {
  const Panels panels = panelsOf(m, scene);
  const Grid& grid = m.fluid.velocity.x;
  Canvas field = gridCanvas(m, scene, panels.field);
  field.takePointer();
  if (m.look.shown == Shown::Nothing) drawHeadingGlow(field, m.fluid.velocity, m.look.reference / 2);
  drawShownField(field, m);
  drawWalls(field, m);
  drawHeadingArrows(field, m);

  const glm::ivec2 cell = m.pickedCell();
  Canvas lens = lensCanvas(scene, field, panels.aside, Vec2(cell), 3);
  for (int j = std::max(cell.y - 1, 1); j <= std::min(cell.y + 1, m.rows); ++j)
    for (int i = std::max(cell.x - 1, 1); i <= std::min(cell.x + 1, m.columns); ++i)
      drawStoredCell(lens, m, {i, j});
  lens.frame(cellBox(cell), 1.6F, rgba(Ink::Text));
  drawCaptions(scene, panels.aside,
               {{say("index %1 + %2·%3 = %4")
                     .arg(cell.x)
                     .arg(grid.width())
                     .arg(cell.y)
                     .arg(grid.index(cell.x, cell.y)),
                 Ink::Text},
                {say("v %1 cells/s").arg(vectorText(pickedVelocity(m))), Ink::Speed},
                {say("F, the noise's push"), Ink::Spring}});
  drawHeadingKey(scene, panels.aside);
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
