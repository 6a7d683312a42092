#include "lessons/further/solvers.h"

#include "core/fluid/red_black.h"
#include "lessons/further/drawing_flow.h"

namespace spindrift::further {
namespace {

using namespace drift;

double correctDigits(const Drift& m) {
  return -std::log10(std::clamp(relativeResidual(m.fluid), 1e-8, 1e8));
}

void addParameters(DriftRecipe& r) {
  r.drop({"columns", "rows", "walls", "scheme", "transport", "order"});
  r.blank.fluid.walls = Walls::On;
  r.parameter({.id = "solver",
               .label = "Solver",
               .help = "Sweeps in reading order, sweeps by colour, or a direct solve with every phase tuned "
                       "for the processor.",
               .initial = static_cast<int>(Solver::Fast),
               .choices = {{"gauss-seidel", "Gauss-Seidel"}, {"red-black", "Red-black"}, {"fast", "Fast"}}},
              &Drift::solver, &SolverSettings::kind);
  r.parameter({.id = "size",
               .label = "Cells a side",
               .help = "The grid is square.",
               .initial = 2,
               .choices = {{"32", "32"}, {"64", "64"}, {"128", "128"}, {"256", "256"}, {"512", "512"}}},
              &Drift::doublings);
  r.parameter({.id = "advection",
               .label = "Advection",
               .help = "One trace back, or MacCormack's correction of it.",
               .choices = {{"semi-lagrangian", "Semi-Lagrangian"}, {"maccormack", "MacCormack"}}},
              &Drift::solver, &SolverSettings::advection);
  r.edit("pressure_sweeps").help = "Passes in each projection. The fast solver makes none.";
}

}  // namespace

DriftRecipe solvers() {
  DriftRecipe r = projection();
  r.become("further/solvers", "Solve the pressure outright, and in a fraction of the time.");
  addParameters(r);
  r.defaults({{"force", 160},
              {"noise_scale", 0.035},
              {"diffusion", 0.0002},
              {"brush", 6},
              {"reference", 70},
              {"pick", 70 * 128 + 60}});
  r.featured = {"solver", "size", "pressure_sweeps", "advection"};
  const auto preset = [](const char* id, Phrase label, const char* solver, const char* size,
                         const char* sweeps) {
    return Preset{id, label, {{"solver", solver}, {"size", size}, {"pressure_sweeps", sweeps}}};
  };
  r.presets = {preset("classic", "Classic", "gauss-seidel", "128", "18"),
               preset("patient", "Patient", "red-black", "128", "500"),
               preset("fast", "Fast", "fast", "128", "18"), preset("fine", "Fine", "fast", "512", "18")};
  useSolvers(r);
  r.drawingCode = {{"residual", {fluidCode("red_black", "residual")}}};
  r.traceAlso("residual",
              [](const Drift& m, Traced trace) { residualAt(m.fluid, m.watched().i, m.watched().j, trace); },
              {{Diagram::Kind::Stencil,
                "Is it solved?",
                {{"p(i - 1, j)", "west", Ink::Pressure},
                 {"p(i + 1, j)", "east", Ink::Pressure},
                 {"p(i, j - 1)", "south", Ink::Pressure},
                 {"p(i, j + 1)", "north", Ink::Pressure},
                 {"here", "p", Ink::Pressure}},
                {{"fluid.divergence(i, j)", "divergence", Ink::Divergence}, {"residual", "residual"}}}});
  r.newCode = "fast-project";
  r.observable({"residual", "residual", Ink::Divergence},
               [](const Drift& m) { return relativeResidual(m.fluid); });
  r.observable({"digits", "correct digits", Ink::Pull}, correctDigits);
  r.plots.push_back({"Residual for the time spent", {"residual"}, "ms.frame"});
  r.without = {"Gauss-Seidel sweeps", {{"solver", "gauss-seidel"}}};
  r.draw = drawSolvers;
  r.openingFrame = 420;
  return r;
}

}  // namespace spindrift::further
