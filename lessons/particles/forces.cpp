#include "core/particles/measures.h"
#include "lessons/particles/drawing.h"
#include "lessons/particles/recipes.h"

namespace spindrift::particles {
namespace {

void addParameters(WaterRecipe& r) {
  r.parameter({.id = "gravity",
               .label = "Gravity",
               .help = "g: the downward speed that each frame adds.",
               .initial = 0.0008,
               .max = 0.004,
               .logFrom = 1e-5,
               .ink = Ink::Spring},
              &Water::rule, &Rule::gravity);
  r.parameter({.id = "nudge",
               .label = "Nudge",
               .help = "The strength of the random kicks, which one particle in twenty gets each frame.",
               .initial = 0.3,
               .max = 3,
               .ink = Ink::Drag},
              &Water::rule, &Rule::nudge);
  r.parameter({.id = "push",
               .label = "Pointer's push",
               .help = "The share of its offset from the pointer that is added to a particle's velocity.",
               .initial = 0.02,
               .min = -0.05,
               .max = 0.05,
               .ink = Ink::Pull},
              &Water::rule, &Rule::push);
  r.parameter({.id = "recycle",
               .label = "Recycle",
               .help = "Particles that have fallen out of sight start again overhead.",
               .initial = 1},
              &Water::recycles);
}

}  // namespace

void addForcesPhase(WaterRecipe& recipe) {
  const Diagram diagram{.title = "Forces",
                        .drawn = {{"gravity", "gravity", Ink::Spring},
                                  {"nudge", "nudge", Ink::Drag},
                                  {"push", "push", Ink::Pull},
                                  {"particles.velocity[i]", "v", Ink::Speed}}};
  recipe.phase({"forces", {coreCode("motion", "forces")}, {diagram}}, [](Water& m, Turn, auto trace) {
    accelerate(m.particles, m.fittedRule(), m.pointer, m.dice, trace);
  });
}

void addMovePhase(WaterRecipe& recipe) {
  const Diagram diagram{
      .title = "The move",
      .drawn = {{"particles.velocity[i]", "v", Ink::Speed}},
      .listed = {{"particles.previous[i]", "from"}, {"particles.position[i]", "to", Ink::Height}}};
  recipe.phase({"move", {coreCode("motion", "move")}, {diagram}},
               [](Water& m, Turn, auto trace) { move(m.particles, trace); });
}

WaterRecipe forces() {
  WaterRecipe r = shader();
  r.become("particles/forces", "Gravity, chance and the pointer set the drops moving.");
  r.hint = "Hover to push  ·  Shift-click to follow a drop";
  r.pointerUse = PointerUse::Hovers;
  r.drop({"falloff", "method", "splat_reach"});
  addParameters(r);
  r.defaults({{"count", 100}, {"radius", 0.025}, {"scatter", 0}, {"points", 1}});
  r.featured = {"gravity", "nudge", "push", "recycle"};
  r.presets = {{"classic", "Classic", {{"gravity", "0.0008"}, {"nudge", "1"}, {"radius", "0.04"}}},
               {"drizzle", "Drizzle", {{"gravity", "0.00005"}, {"nudge", "0.1"}, {"radius", "0.025"}}},
               {"weightless", "Weightless", {{"gravity", "0"}, {"nudge", "0.1"}, {"radius", "0.025"}}}};
  r.action({"pointer", {"X", "Y", "DOWN"}},
           [](Water& m, const Arguments& with) { m.pointer = Pointer::from(with); });
  r.action({"leave", {}}, [](Water& m, const Arguments&) { m.pointer = {}; });
  r.clearPhases();
  addForcesPhase(r);
  addMovePhase(r);
  r.phase(
      {"recycle", {coreCode("motion", "recycle")}}, [](Water& m, Turn) { recycle(m.particles, m.dice); },
      [](const Water& m) { return onceIf(m.recycles); });
  r.newCode = "forces";
  r.observable({"kinetic", "kinetic", Ink::Speed}, kineticEnergy);
  r.observable({"potential", "gravitational", Ink::Potential}, potentialEnergy);
  r.plots[1].series = {"energy", "kinetic", "potential"};
  r.draw = drawShower;
  r.openingFrame = 590;
  r.without = {"no forces", {{"gravity", "0"}, {"nudge", "0"}, {"push", "0"}}};
  return r;
}

}  // namespace spindrift::particles
