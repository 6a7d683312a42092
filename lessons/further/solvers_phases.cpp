#include "core/fluid/advect.h"
#include "core/fluid/diffuse.h"
#include "core/fluid/maccormack.h"
#include "core/fluid/project.h"
#include "core/fluid/red_black.h"
#include "core/fluid/tuned/tuned.h"
#include "lessons/further/solvers.h"

namespace spindrift::further {
namespace {

using drift::DriftRecipe;
using drift::fluidCode;

// A phase as drift/projection has it, but only for the solvers that it belongs to.
class Phases {
 public:
  explicit Phases(DriftRecipe& recipe) : r_(recipe), plain_(recipe) { r_.clearPhases(); }

  void plain(const char* id, const std::function<bool(const Drift&)>& when) {
    r_.borrowPhase(plain_, id, when);
  }

  void fast(const std::string& id, std::vector<SnippetName> code, bool PhaseSwitches::* on,
            std::function<void(Drift&, Turn)> run, const DriftRecipe::Rounds& rounds = {}) {
    r_.phase({"fast-" + id, std::move(code)}, std::move(run), [=](const Drift& m) {
      return m.solver.kind != Solver::Fast || !(m.phases.*on) ? 0 : rounds ? rounds(m) : 1;
    });
  }

  void force() {
    plain("force", isPlain);
    fast(
        "force", {fluidCode("tuned/force", "force")}, &PhaseSwitches::force,
        [](Drift& m, Turn) {
          tuned::addForce(m.fluid, m.noiseFrame(), m.solver.force * m.solver.dt, m.solver.forced);
        },
        [](const Drift& m) { return onceIf(m.solver.force > 0); });
  }

  void diffuse() {
    plain("diffuse", isGaussSeidel);
    r_.phase(
        {"red-black-diffuse",
         {fluidCode("red_black", "red-black"), fluidCode("red_black", "diffuse")},
         {colourDiagram()}},
        [](Drift& m, Turn turn, auto trace) {
          diffuseRedBlack(m.fluid, m.diffusionNumber(), turn.round, trace);
        },
        [](const Drift& m) { return onceIf(isRedBlack(m) && m.phases.diffuse) * m.solver.diffusionSweeps; });
    fast("diffuse", {fluidCode("tuned/diffuse", "relax"), fluidCode("tuned/diffuse", "wavefront")},
         &PhaseSwitches::diffuse,
         [](Drift& m, Turn) { tuned::diffuse(m.fluid, m.diffusionNumber(), m.solver.diffusionSweeps); });
  }

  void project(const std::string& id, bool PhaseSwitches::* on) {
    plain(id.c_str(), isGaussSeidel);
    r_.phase(
        {"red-black-" + id,
         {fluidCode("red_black", "red-black"),
          fluidCode("red_black", "project"),
          fluidCode("project", "measure-divergence"),
          fluidCode("project", "subtract-gradient"),
          {"core/fluid/fluid.h", "divergence-at"}},
         {colourDiagram()}},
        [](Drift& m, Turn turn, auto trace) {
          projectRedBlack(m.fluid, turn.round, m.solver.pressureSweeps, trace);
        },
        [=](const Drift& m) {
          return onceIf(isRedBlack(m) && m.phases.*on) * projectionRounds(m.solver.pressureSweeps);
        });
    fast(
        id, {fluidCode("tuned/project", "solve"), fluidCode("tuned/project", "rows")}, on,
        [](Drift& m, Turn turn) { tuned::projectRound(m.fluid, turn.round); },
        [](const Drift&) { return tuned::projectionRounds; });
  }

  void advect() {
    const auto corrected = [](const Drift& m) { return m.solver.advection == Advection::MacCormack; };
    plain("advect", [=](const Drift& m) { return isPlain(m) && !corrected(m); });
    r_.phase(
        {"maccormack", {fluidCode("maccormack", "maccormack")}},
        [](Drift& m, Turn, auto trace) { advectMacCormack(m.fluid, m.solver.dt, trace); },
        [=](const Drift& m) { return onceIf(isPlain(m) && corrected(m) && m.phases.advect); });
    fast(
        "advect", {fluidCode("tuned/advect", "near")}, &PhaseSwitches::advect,
        [](Drift& m, Turn) { tuned::advect(m.fluid, m.solver.dt); },
        [=](const Drift& m) { return onceIf(!corrected(m)); });
    fast(
        "maccormack", {fluidCode("tuned/advect", "correct"), fluidCode("tuned/advect", "near")},
        &PhaseSwitches::advect, [](Drift& m, Turn) { tuned::advectMacCormack(m.fluid, m.solver.dt); },
        [=](const Drift& m) { return onceIf(corrected(m)); });
  }

  void damp() {
    plain("damp", isPlain);
    fast("damp", {fluidCode("tuned/force", "damp")}, &PhaseSwitches::damp,
         [](Drift& m, Turn) { tuned::damp(m.fluid, m.solver.damping); });
  }

 private:
  static bool isPlain(const Drift& m) { return m.solver.kind != Solver::Fast; }
  static bool isGaussSeidel(const Drift& m) { return m.solver.kind == Solver::GaussSeidel; }
  static bool isRedBlack(const Drift& m) { return m.solver.kind == Solver::RedBlack; }

  static Diagram colourDiagram() {
    return {Diagram::Kind::Stencil,
            "From the other colour",
            {{"x(i - 1, j)", "west", Ink::Pull},
             {"x(i + 1, j)", "east", Ink::Pull},
             {"x(i, j - 1)", "south", Ink::Pull},
             {"x(i, j + 1)", "north", Ink::Pull},
             {"x(i, j)", "new"}}};
  }

  DriftRecipe& r_;
  const DriftRecipe plain_;
};

}  // namespace

void useSolvers(DriftRecipe& recipe) {
  drift::useWholeSolver(recipe, false);
  Phases phases(recipe);
  phases.force();
  phases.diffuse();
  phases.project("project", &PhaseSwitches::project);
  phases.advect();
  phases.project("reproject", &PhaseSwitches::reproject);
  phases.damp();
}

}  // namespace spindrift::further
