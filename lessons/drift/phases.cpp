#include <array>
#include "core/fluid/advect.h"
#include "core/fluid/diffuse.h"
#include "core/fluid/maccormack.h"
#include "core/fluid/project.h"
#include "lessons/drift/recipes.h"

namespace spindrift::drift {
namespace {

std::string placed(const char* id, Order order) {
  return order == Order::DiffuseFirst ? id : "swapped-" + std::string(id);
}

std::vector<SnippetName> projectCode() {
  return {fluidCode("project", "measure-divergence"),
          fluidCode("project", "pressure-sweep"),
          fluidCode("project", "subtract-gradient"),
          {"core/fluid/fluid.h", "divergence-at"}};
}

void project(Drift& m, Turn turn, bool keepSplit, auto trace) {
  if (keepSplit && turn.round == 0) m.split.before = m.fluid.velocity;
  projectRound(m.fluid, turn.round, m.solver.pressureSweeps, trace);
  if (keepSplit && !m.fluid.solving) {
    m.split.kept = m.fluid.velocity;
    m.split.pressure = m.fluid.pressure;
  }
}

Diagram stencil(Phrase title, std::array<const char*, 4> around, Ink ink, Term centre,
                std::vector<Term> listed) {
  return {Diagram::Kind::Stencil,
          title,
          {{around[0], "west", ink},
           {around[1], "east", ink},
           {around[2], "south", ink},
           {around[3], "north", ink},
           centre},
          std::move(listed)};
}

Diagram advectDiagram() {
  return {Diagram::Kind::Weights,
          "Traced back",
          {{"Vec2(i, j)", "cell"}},
          {{"old.at(i, j)", "old v", Ink::Muted},
           {"source", "from", Ink::Spring},
           {"fluid.velocity.x(i, j)", "new vx", Ink::Pull},
           {"fluid.velocity.y(i, j)", "new vy", Ink::Pull}}};
}

}  // namespace

std::vector<Diagram> projectDiagrams() {
  constexpr std::array pressures{"p(i - 1, j)", "p(i + 1, j)", "p(i, j - 1)", "p(i, j + 1)"};
  const Term divergence{"fluid.divergence(i, j)", "divergence", Ink::Divergence};
  return {
      stencil("What flows out, less in", {"v.x(i - 1, j)", "v.x(i + 1, j)", "v.y(i, j - 1)", "v.y(i, j + 1)"},
              Ink::Speed, {divergence.name, "div", divergence.ink},
              {{"sideways", "sideways"}, {"upward", "upward"}}),
      stencil("Pressure from its neighbours", pressures, Ink::Pressure, {"p(i, j)", "new p"}, {divergence}),
      stencil("Pushed from high to low", pressures, Ink::Pressure, {},
              {{"fluid.velocity.x(i, j)", "new vx", Ink::Speed},
               {"fluid.velocity.y(i, j)", "new vy", Ink::Speed}})};
}

Diagram diffuseDiagram() {
  return stencil("Sharing vx, then vy", {"x(i - 1, j)", "x(i + 1, j)", "x(i, j - 1)", "x(i, j + 1)"},
                 Ink::Pull, {"x(i, j)", "new", Ink::Speed},
                 {{"x0(i, j)", "before diffusing", Ink::Height}, {"a", "a", Ink::Pull}});
}

void addForcePhase(DriftRecipe& recipe) {
  recipe.phase(
      {"force",
       {fluidCode("force", "force")},
       {{.title = "The noise pushes",
         .drawn = {{"force", "force", Ink::Spring}, {"fluid.velocity.at(i, j)", "new v", Ink::Speed}},
         .listed = {{"n", "noise"}}}}},
      [](Drift& m, Turn, auto trace) {
        addForce(m.fluid, m.noiseFrame(), m.solver.force * m.solver.dt, m.solver.forced, trace);
      },
      [](const Drift& m) { return onceIf(m.phases.force && m.solver.force > 0); });
}

void addDiffusePhases(DriftRecipe& recipe, Order order) {
  const auto due = [=](const Drift& m, Scheme scheme) {
    return onceIf(m.phases.diffuse && m.solver.order == order && m.solver.scheme == scheme);
  };
  recipe.phase(
      {placed("diffuse", order), {fluidCode("diffuse", "diffuse")}, {diffuseDiagram()}},
      [](Drift& m, Turn turn, auto trace) { diffuseSweep(m.fluid, m.diffusionNumber(), turn.round, trace); },
      [=](const Drift& m) { return due(m, Scheme::Implicit) * m.solver.diffusionSweeps; });
  recipe.phase(
      {placed("explicit", order),
       {fluidCode("diffuse", "diffuse-explicitly")},
       {{.title = "From the old values",
         .drawn = {{"old.at(i, j)", "old v", Ink::Muted},
                   {"change", "change", Ink::Pull},
                   {"fluid.velocity.at(i, j)", "new v", Ink::Speed}}}}},
      [](Drift& m, Turn, auto trace) { diffuseExplicitly(m.fluid, m.diffusionNumber(), trace); },
      [=](const Drift& m) { return due(m, Scheme::Explicit); });
}

void addAdvectPhases(DriftRecipe& recipe, Order order) {
  const auto due = [=](Transport transport) {
    return [=](const Drift& m) {
      return onceIf(m.phases.advect && m.solver.order == order && m.solver.transport == transport);
    };
  };
  recipe.phase(
      {placed("advect", order),
       {fluidCode("advect", "advect"), {"core/math/grid.h", "bilinear"}},
       {advectDiagram()}},
      [](Drift& m, Turn, auto trace) { advect(m.fluid, m.solver.dt, trace); }, due(Transport::Backward));
  recipe.phase(
      {placed("push", order), {fluidCode("advect", "push-forward")}},
      [](Drift& m, Turn, auto trace) { pushForward(m.fluid, m.solver.dt, trace); }, due(Transport::Forward));
}

void addAdvectionChoice(DriftRecipe& recipe) {
  recipe.parameter(
      {.id = "advection",
       .label = "Advection",
       .help = "One step back along the flow, or that step with its error estimated and removed.",
       .choices = {{"semi-lagrangian", "Semi-Lagrangian"}, {"maccormack", "MacCormack"}}},
      &Drift::solver, &SolverSettings::advection);
  const auto due = [](Advection advection) {
    return [=](const Drift& m) { return onceIf(m.phases.advect && m.solver.advection == advection); };
  };
  recipe.phase(
      {"advect", {fluidCode("advect", "advect"), {"core/math/grid.h", "bilinear"}}, {advectDiagram()}},
      [](Drift& m, Turn, auto trace) { advect(m.fluid, m.solver.dt, trace); },
      due(Advection::SemiLagrangian));
  recipe.phase(
      {"maccormack",
       {fluidCode("maccormack", "maccormack"), {"core/fluid/maccormack.h", "within-corners"}},
       {{.title = "There and back",
         .drawn = {{"old.at(i, j)", "old v", Ink::Muted},
                   {"back", "and back", Ink::Spring},
                   {"fluid.velocity.at(i, j)", "new v", Ink::Speed}},
         .listed = {{"error", "error", Ink::Divergence}}}}},
      [](Drift& m, Turn, auto trace) { advectMacCormack(m.fluid, m.solver.dt, trace); },
      due(Advection::MacCormack));
}

void addProjectPhase(DriftRecipe& recipe, bool keepSplit) {
  recipe.phase(
      {"project", projectCode(), projectDiagrams()},
      [=](Drift& m, Turn turn, auto trace) { project(m, turn, keepSplit, trace); },
      [](const Drift& m) { return onceIf(m.phases.project) * projectionRounds(m.solver.pressureSweeps); });
}

void addReprojectPhase(DriftRecipe& recipe) {
  recipe.phase(
      {"reproject", projectCode(), projectDiagrams()},
      [](Drift& m, Turn turn, auto trace) { project(m, turn, false, trace); },
      [](const Drift& m) { return onceIf(m.phases.reproject) * projectionRounds(m.solver.pressureSweeps); });
}

void addDampPhase(DriftRecipe& recipe) {
  recipe.phase(
      {"damp",
       {fluidCode("force", "damp")},
       {{.title = "A little is lost",
         .drawn = {{"before", "before", Ink::Muted}, {"after", "after", Ink::Speed}},
         .listed = {{"damping", "share kept", Ink::Drag}}}}},
      [](Drift& m, Turn, auto trace) { damp(m.fluid, m.solver.damping, trace); },
      [](const Drift& m) { return onceIf(m.phases.damp); });
}

void useWholeSolver(DriftRecipe& recipe, bool keepSplit) {
  recipe.clearPhases();
  addWholeSolver(recipe, keepSplit);
}

void addWholeSolver(DriftRecipe& recipe, bool keepSplit) {
  addForcePhase(recipe);
  addDiffusePhases(recipe, Order::DiffuseFirst);
  addAdvectPhases(recipe, Order::AdvectFirst);
  addProjectPhase(recipe, keepSplit);
  addAdvectPhases(recipe, Order::DiffuseFirst);
  addDiffusePhases(recipe, Order::AdvectFirst);
  addReprojectPhase(recipe);
  addDampPhase(recipe);
}

void offerSwitch(DriftRecipe& recipe, const char* id, Phrase label, bool PhaseSwitches::* which) {
  recipe.parameter({.id = id, .label = label, .help = "Whether a frame has this phase.", .initial = 1},
                   &Drift::phases, which);
}

Table tableOf(const Grid& grid) {
  Table table{grid.rows(), grid.columns(), {}};
  for (int j = 1; j <= grid.rows(); ++j)
    for (int i = 1; i <= grid.columns(); ++i) table.values.push_back(grid(i, j));
  return table;
}

}  // namespace spindrift::drift
