#include "lessons/drift/drawing.h"
#include "lessons/drift/recipes.h"

namespace spindrift::drift {
namespace {

// A flow that is all sources and sinks: `bands` stripes that run right and left by turns.
void squeeze(Velocity& v, float bands, float speed) {
  for (int j = 1; j <= v.rows(); ++j)
    for (int i = 1; i <= v.columns(); ++i)
      v.x(i, j) += speed * std::sin(pi * bands * (float(i) - 0.5F) / float(v.columns()));
}

// A small picture of the grid with its title above it.
Canvas inset(const Drift& m, Scene& scene, const Box& area, const QString& title, Ink ink) {
  Canvas canvas = gridCanvas(m, scene, {area.low, area.high - Vec2(0, 16)});
  const Box inside = m.fluid.velocity.x.inside();
  canvas.frame(inside, 1, rgba(Ink::Faint));
  scene.labels.push_back(
      {canvas.mapping().toScene(inside.at({0, 1})) + Vec2(0, 11), title, ink, Align::Left});
  return canvas;
}

// With a floor, or the rounding errors of a finished projection would be painted at full strength.
float scaleFor(const Grid& grid) {
  return std::max(1.5F * rmsOf(grid), 0.01F);
}

QString fieldTitle(const Drift& m) {
  if (m.fluid.solving) return say("still solving for the pressure");
  return m.phases.project || m.phases.reproject ? say("kept: the flow minus ∇p") : say("kept: everything");
}

// What the first projection of this frame was given, and the part of it that it took away.
void drawSplit(const Drift& m, Scene& scene, const Box& aside) {
  const bool wide = aside.size().x > aside.size().y;
  const Box first = wide ? Box{aside.low, aside.at({0.5F, 1})} : Box{aside.at({0, 0.5F}), aside.high};
  const Box second = wide ? Box{aside.at({0.5F, 0}), aside.high} : Box{aside.low, aside.at({1, 0.5F})};
  const bool projected = m.phases.project && m.split.kept.columns() > 0 && !m.fluid.solving;
  const Velocity& before = projected ? m.split.before : m.fluid.velocity;

  const Grid divergence = smoothedDivergence(before);
  Canvas given = inset(m, scene, first, say("before: sources and sinks"), Ink::Divergence);
  drawSigned(given, divergence, scaleFor(divergence), Ink::Divergence, Ink::Height);
  drawArrows(given, before, m.look.reference, Ink::Text);
  if (!projected) {
    inset(m, scene, second,
          say(m.phases.project || !m.phases.reproject ? "removed: nothing" : "only the second one runs"),
          Ink::Pressure);
    return;
  }
  Velocity removed(m.columns, m.rows);
  for (int j = 1; j <= m.rows; ++j)
    for (int i = 1; i <= m.columns; ++i) removed.set(i, j, before.at(i, j) - m.split.kept.at(i, j));
  // A frame's share is small once the flow is steady, so it is magnified by a power of two.
  const double typical = std::max(2.5 * std::sqrt(2 * meanEnergy(removed)), 1e-3);
  const auto times = float(std::exp2(std::max(std::floor(std::log2(m.look.reference / typical)), 0.0)));
  Canvas taken =
      inset(m, scene, second, say("removed: ∇p, drawn ×%1").arg(decimals(times, 0)), Ink::Pressure);
  drawSigned(taken, m.split.pressure, scaleFor(m.split.pressure), Ink::Pressure, Ink::Pull);
  drawArrows(taken, removed, m.look.reference / times, Ink::Text);
}

void draw(const Drift& m, Scene& scene) {
  const Panels panels = panelsOf(m, scene);
  Canvas field = inset(m, scene, panels.field, fieldTitle(m), Ink::Speed);
  field.takePointer();
  drawShownField(field, m);
  drawArrows(field, m.fluid.velocity, m.look.reference);
  field.ring(Vec2(m.pickedCell()), 9, rgba(Ink::Text));
  drawSplit(m, scene, panels.aside);
}

}  // namespace

DriftRecipe projection() {
  DriftRecipe r = advection();
  r.become("drift/projection", "Take away the squeezing, and swirls are left.");
  r.parameter({.id = "pressure_sweeps",
               .label = "Pressure sweeps",
               .help = "Gauss-Seidel passes in each projection.",
               .initial = 18,
               .min = 1,
               .max = 2000,
               .logFrom = 1,
               .ink = Ink::Pressure},
              &Drift::solver, &SolverSettings::pressureSweeps);
  r.parameter({.id = "order",
               .label = "First comes",
               .help = "Swaps the places of diffusion and advection in the frame.",
               .choices = {{"diffuse-first", "Diffusion"}, {"advect-first", "Advection"}}},
              &Drift::solver, &SolverSettings::order);
  offerSwitch(r, "stir", "Add force", &PhaseSwitches::force);
  offerSwitch(r, "diffuse", "Diffuse", &PhaseSwitches::diffuse);
  offerSwitch(r, "project", "Project", &PhaseSwitches::project);
  offerSwitch(r, "reproject", "Project again", &PhaseSwitches::reproject);
  offerSwitch(r, "damp", "Damp", &PhaseSwitches::damp);
  Parameter& show = r.edit("show");
  show.choices.insert(show.choices.end(),
                      {{"divergence", "Divergence"}, {"pressure", "Pressure"}, {"curl", "Curl"}});
  show.max = sizeOf(show.choices) - 1;
  r.defaults({{"dt", 1.0 / 220},
              {"damping", 0.9995},
              {"force", 12},
              {"noise_scale", 0.08},
              {"noise_speed", 0.15},
              {"reference", 7},
              {"show", static_cast<int>(Shown::Curl)}});
  r.featured = {"pressure_sweeps", "project", "reproject", "show"};
  r.presets = {{"hasty", "Hasty", {{"pressure_sweeps", "1"}}},
               {"classic", "Classic", {{"pressure_sweeps", "18"}}},
               {"thorough", "Thorough", {{"pressure_sweeps", "500"}}}};
  useWholeSolver(r, true);
  r.newCode = "project";
  r.action({"squeeze", {"BANDS", "SPEED"}}, [](Drift& m, const Arguments& with) {
    squeeze(m.fluid.velocity, float(with[0]), float(with[1]));
  });
  r.dropObservables({"holes"});
  r.field({"divergence", true},
          {[](const Drift& m) { return tableOf(measured(m.fluid.velocity, divergenceAt)); }});
  r.field({"pressure", true}, {[](const Drift& m) { return tableOf(m.fluid.pressure); }});
  r.field({"curl", true}, {[](const Drift& m) { return tableOf(measured(m.fluid.velocity, curlAt)); }});
  r.plots.push_back({"Divergence", {"divergence"}});
  r.draw = draw;
  r.openingFrame = 400;
  r.without = {"no projection", {{"project", "off"}, {"reproject", "off"}}};
  return r;
}

}  // namespace spindrift::drift
