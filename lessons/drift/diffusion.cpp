#include "core/fluid/diffuse.h"
#include "lessons/drift/drawing.h"
#include "lessons/drift/recipes.h"

namespace spindrift::drift {
namespace {

void draw(const Drift& m, Scene& scene) {
  Canvas lens = drawArrowsWithLens(m, scene, 5);
  const Velocity& v = m.fluid.velocity;
  const glm::ivec2 cell = m.pickedCell();
  Vec2 mean(0);
  for (const glm::ivec2 step : {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
    lens.frame(cellBox(cell + step).grown(-0.06F), 1.5F, rgba(Ink::Pull));
    mean += v.at(cell.x + step.x, cell.y + step.y) / 4.0F;
  }
  drawCaptions(scene, panelsOf(m, scene).aside,
               {{say("cell %1").arg(vectorText(v.at(cell.x, cell.y))), Ink::Text},
                {say("mean %1").arg(vectorText(mean)), Ink::Pull},
                {say("a    %1").arg(decimals(m.diffusionNumber(), 4)), Ink::Pull}});
}

// How far the sweeps stopped from solving their equation, relative to the velocities.
double unsolved(const Drift& m) {
  Fluid trial = m.fluid;
  const float a = m.diffusionNumber();
  for (int sweep = 0; sweep < m.solver.diffusionSweeps; ++sweep) diffuseSweep(trial, a, sweep, untraced);
  const Velocity& x = trial.velocity;
  double residual = 0;
  for (int j = 1; j <= m.rows; ++j)
    for (int i = 1; i <= m.columns; ++i) {
      const Vec2 around = x.at(i - 1, j) + x.at(i + 1, j) + x.at(i, j - 1) + x.at(i, j + 1);
      const Vec2 gap = trial.previous.at(i, j) + a * around - (1 + 4 * a) * x.at(i, j);
      residual += glm::dot(gap, gap) / 2;
    }
  const double size = meanEnergy(trial.previous) * m.columns * m.rows;
  return size > 0 ? std::sqrt(residual / size) : 0;
}

}  // namespace

DriftRecipe diffusion() {
  DriftRecipe r = velocity();
  r.become("drift/diffusion", "Neighbouring cells share their velocity.");
  r.parameter({.id = "diffusion",
               .label = "Diffusion",
               .help = "The viscosity ν: how quickly a cell shares its velocity with its neighbours.",
               .initial = 0.0002,
               .max = 0.1,
               .logFrom = 1e-5,
               .ink = Ink::Pull},
              &Drift::solver, &SolverSettings::diffusion);
  r.parameter({.id = "diffusion_sweeps",
               .label = "Diffusion sweeps",
               .help = "Gauss-Seidel passes over the grid in each frame.",
               .initial = 4,
               .min = 1,
               .max = 100,
               .logFrom = 1},
              &Drift::solver, &SolverSettings::diffusionSweeps);
  r.parameter({.id = "scheme",
               .label = "Update",
               .help = "Implicit solves for the new values. Explicit works them out from the old ones.",
               .choices = {{"implicit", "Implicit"}, {"explicit", "Explicit"}}},
              &Drift::solver, &SolverSettings::scheme);
  r.defaults({{"damping", 0.995}, {"noise_speed", 0.15}, {"reference", 14}, {"show", 1}});
  r.featured = {"diffusion", "scheme", "diffusion_sweeps", "force"};
  r.presets = {{"none", "None", {{"diffusion", "0"}}},
               {"classic", "Classic", {{"diffusion", "0.0002"}}},
               {"syrup", "Syrup", {{"diffusion", "0.005"}}}};
  r.clearPhases();
  addForcePhase(r);
  addDiffusePhases(r, Order::DiffuseFirst);
  addDampPhase(r);
  r.newCode = "diffuse";
  r.observable({"unsolved", "left unsolved", Ink::Pull}, unsolved);
  r.stability = [](const Drift& m) -> std::optional<Meter> {
    if (m.solver.scheme == Scheme::Implicit || !m.phases.diffuse) return std::nullopt;
    return Meter{m.diffusionNumber(), explicitDiffusionLimit, "a"};
  };
  r.whyBlownUp = [earlier = r.whyBlownUp](const Drift& m) {
    if (m.solver.scheme == Scheme::Implicit || m.diffusionNumber() <= explicitDiffusionLimit)
      return earlier(m);
    return say("Explicit diffusion has a = %1, past its limit of 0.25, so each cell overshoots its "
               "neighbours by more every frame.")
        .arg(decimals(m.diffusionNumber(), 2));
  };
  r.draw = draw;
  r.openingFrame = 240;
  r.without = {"no diffusion", {{"diffusion", "0"}}};
  r.theories.clear();
  return r;
}

}  // namespace spindrift::drift
