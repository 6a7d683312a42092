#include "core/fluid/advect.h"
#include "lessons/drift/drawing.h"
#include "lessons/drift/recipes.h"

namespace spindrift::drift {
namespace {

// The share of cells that pushing forward would leave empty.
double holes(const Drift& m) {
  const Table counts = tableOf(arrivals(m.fluid.velocity, m.solver.dt));
  return double(std::ranges::count(counts.values, 0.0)) / double(counts.values.size());
}

void drawHolesAndPiles(const Drift& m, Scene& scene) {
  Canvas field = gridCanvas(m, scene, panelsOf(m, scene).field);
  const Grid counts = arrivals(m.fluid.velocity, m.solver.dt);
  for (int j = 1; j <= m.rows; ++j)
    for (int i = 1; i <= m.columns; ++i) {
      if (counts(i, j) == 0) field.frame(cellBox({i, j}).grown(-0.1F), 1, rgba(Ink::Divergence));
      if (counts(i, j) > 1) field.fill(cellBox({i, j}), rgba(Ink::Spring, 0.5F));
    }
}

void draw(const Drift& m, Scene& scene) {
  const Velocity& v = m.fluid.velocity;
  const Vec2 cell(m.pickedCell());
  const Vec2 step = m.solver.dt * v.at(m.pickedCell().x, m.pickedCell().y);
  const float farthest = std::max(std::abs(step.x), std::abs(step.y));
  Canvas lens = drawArrowsWithLens(m, scene, farthest < 1 ? 3 : farthest < 2 ? 5 : 9);
  const Box aside = panelsOf(m, scene).aside;
  if (m.solver.transport == Transport::Forward) {
    drawHolesAndPiles(m, scene);
    lens.arrow(cell, cell + step, 2.4F, rgba(Ink::Spring));
    drawCaptions(scene, aside,
                 {{say("to %1").arg(vectorText(cell + step, 2)), Ink::Text},
                  {say("outlined: a hole"), Ink::Divergence},
                  {say("filled: a pile-up"), Ink::Spring}});
    return;
  }
  const Vec2 source = glm::clamp(cell - step, v.x.inside().low, v.x.inside().high);
  drawWeights(lens, v.x, source);
  lens.line(cell, source, 2.4F, rgba(Ink::Spring));
  lens.bead(source, 4, rgba(Ink::Spring));
  drawCaptions(scene, aside,
               {{say("cell %1").arg(vectorText(cell, 0)), Ink::Text},
                {say("from %1").arg(vectorText(source, 2)), Ink::Spring},
                {say("gets %1").arg(vectorText(v.sample(source))), Ink::Pull}});
}

}  // namespace

DriftRecipe advection() {
  DriftRecipe r = walls();
  r.become("drift/advection", "The flow carries its own velocity along.");
  r.parameter({.id = "transport",
               .label = "Advection",
               .help = "Each cell looks back for its new value, or throws its old one forward.",
               .choices = {{"backward", "Trace back"}, {"forward", "Push forward"}}},
              &Drift::solver, &SolverSettings::transport);
  offerSwitch(r, "advect", "Advect", &PhaseSwitches::advect);
  r.defaults({{"diffusion", 0.0002},
              {"force", 40},
              {"noise_scale", 0.1},
              {"noise_speed", 0.3},
              {"pick", 14 * 38 + 18},
              {"reference", 16}});
  r.featured = {"transport", "advect", "dt", "force"};
  r.presets = {{"classic", "Classic", {{"force", "12"}, {"dt", "1/60"}}},
               {"brisk", "Brisk", {{"force", "40"}, {"dt", "1/60"}}},
               {"long-steps", "Long steps", {{"force", "40"}, {"dt", "0.1"}}}};
  r.clearPhases();
  addForcePhase(r);
  addDiffusePhases(r, Order::DiffuseFirst);
  addAdvectPhases(r, Order::DiffuseFirst);
  addDampPhase(r);
  r.newCode = "advect";
  r.dropObservables({"leak"});
  r.observable({"holes", "holes, if pushed forward", Ink::Divergence}, holes);
  r.whyBlownUp = [earlier = r.whyBlownUp](const Drift& m) {
    if (m.solver.transport == Transport::Backward || m.solver.scheme == Scheme::Explicit) return earlier(m);
    return say(
        "Pushing forward piled the velocities of many cells into one, faster than anything could spread "
        "them.");
  };
  r.draw = draw;
  r.without = {"no advection", {{"advect", "off"}}};
  return r;
}

}  // namespace spindrift::drift
