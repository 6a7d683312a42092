#include "core/fluid/advect.h"
#include "core/fluid/diffuse.h"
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

void project(Drift& m, Turn turn) {
  projectRound(m.fluid, turn.round, m.solver.pressureSweeps);
}

void projectAndKeepSplit(Drift& m, Turn turn) {
  if (turn.round == 0) m.split.before = m.fluid.velocity;
  project(m, turn);
  if (turn.round + 1 == projectionRounds(m.solver.pressureSweeps)) {
    m.split.kept = m.fluid.velocity;
    m.split.pressure = m.fluid.pressure;
  }
}

}  // namespace

void addForcePhase(DriftRecipe& recipe) {
  recipe.phase(
      {"force", {fluidCode("force", "force")}},
      [](Drift& m, Turn) {
        addForce(m.fluid, m.noiseFrame(), m.solver.force * m.solver.dt, m.solver.forced);
      },
      [](const Drift& m) { return onceIf(m.phases.force && m.solver.force > 0); });
}

void addDiffusePhases(DriftRecipe& recipe, Order order) {
  const auto due = [=](const Drift& m, Scheme scheme) {
    return onceIf(m.phases.diffuse && m.solver.order == order && m.solver.scheme == scheme);
  };
  recipe.phase(
      {placed("diffuse", order), {fluidCode("diffuse", "diffuse")}},
      [](Drift& m, Turn turn) { diffuseSweep(m.fluid, m.diffusionNumber(), turn.round); },
      [=](const Drift& m) { return due(m, Scheme::Implicit) * m.solver.diffusionSweeps; });
  recipe.phase(
      {placed("explicit", order), {fluidCode("diffuse", "diffuse-explicitly")}},
      [](Drift& m, Turn) { diffuseExplicitly(m.fluid, m.diffusionNumber()); },
      [=](const Drift& m) { return due(m, Scheme::Explicit); });
}

void addAdvectPhases(DriftRecipe& recipe, Order order) {
  const auto due = [=](Transport transport) {
    return [=](const Drift& m) {
      return onceIf(m.phases.advect && m.solver.order == order && m.solver.transport == transport);
    };
  };
  recipe.phase(
      {placed("advect", order), {fluidCode("advect", "advect"), {"core/math/grid.h", "bilinear"}}},
      [](Drift& m, Turn) { advect(m.fluid, m.solver.dt); }, due(Transport::Backward));
  recipe.phase(
      {placed("push", order), {fluidCode("advect", "push-forward")}},
      [](Drift& m, Turn) { pushForward(m.fluid, m.solver.dt); }, due(Transport::Forward));
}

void addProjectPhase(DriftRecipe& recipe, bool keepSplit) {
  recipe.phase({"project", projectCode()}, keepSplit ? projectAndKeepSplit : project, [](const Drift& m) {
    return onceIf(m.phases.project) * projectionRounds(m.solver.pressureSweeps);
  });
}

void addReprojectPhase(DriftRecipe& recipe) {
  recipe.phase({"reproject", projectCode()}, project, [](const Drift& m) {
    return onceIf(m.phases.reproject) * projectionRounds(m.solver.pressureSweeps);
  });
}

void addDampPhase(DriftRecipe& recipe) {
  recipe.phase(
      {"damp", {fluidCode("force", "damp")}}, [](Drift& m, Turn) { damp(m.fluid, m.solver.damping); },
      [](const Drift& m) { return onceIf(m.phases.damp); });
}

void useWholeSolver(DriftRecipe& recipe, bool keepSplit) {
  recipe.clearPhases();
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
