#include <algorithm>

#include "core/particles/measures.h"
#include "lessons/particles/drawing.h"
#include "lessons/particles/recipes.h"

namespace spindrift::particles {
namespace {

void drawNeighbourhood(Canvas& canvas, const Water& m, const std::vector<int>& neighbours, float weight) {
  const Vec2 p = m.particles.position[m.picked()];
  drawCircle(canvas, p, m.rule.reach, rgba(Ink::Text, 0.8F));
  for (const int j : neighbours) {
    const Vec2 other = m.particles.position[j];
    const float q = closeness(other - p, m.rule.reach);
    canvas.line(p, other, 0.6F + 5 * weight * q, rgba(Ink::Pressure));
    canvas.dot(other, 2 + 2.5F * weight, rgba(Ink::Pressure));
  }
  canvas.bead(p, 2.5F + 3 * weight, rgba(Ink::Text));
}

// As many values of q as fit without touching.
void labelCloseness(Canvas& lens, const Water& m, const std::vector<int>& neighbours) {
  const Vec2 p = m.particles.position[m.picked()];
  const Vec2 room = Vec2(34, 15) / lens.mapping().scale;
  const Box inside{lens.visible().low + room / 2.0F, lens.visible().high - room / 2.0F};
  std::vector<Box> taken;
  for (const int j : neighbours) {
    const Vec2 offset = m.particles.position[j] - p;
    const float q = closeness(offset, m.rule.reach);
    const Vec2 place = lens.nudged(p + offset, Vec2(21, 14) * unit(offset));
    const auto covers = [&](const Box& box) { return box.contains(place); };
    if (q < 0.1F || !inside.contains(place) || std::ranges::any_of(taken, covers)) continue;
    taken.push_back(Box::around(place, room));
    lens.label({place, decimals(q, 2), Ink::Text, Align::Centre, Face::Numbers, true});
  }
}

void draw(const Water& m, Scene& scene) {
  BowlView view(m, scene, Cast::Water);
  if (!m.look.inspector) return;
  const auto neighbours = neighboursOf(m.particles.position, m.rule.reach, m.picked());
  drawNeighbourhood(view.main(), m, neighbours, 0.3F);
  Canvas lens = view.lens(m.particles.position[m.picked()], 1.25F * m.rule.reach);
  drawNeighbourhood(lens, m, neighbours, 1);
  labelCloseness(lens, m, neighbours);
  const Crowding crowding = pickedCrowding(m);
  view.captions({{say("neighbours    %1").arg(neighbours.size(), 7)},
                 {say("density Σq²   %1").arg(decimals(crowding.density, 2), 7), Ink::Pressure},
                 {say("pressure      %1").arg(decimals(crowding.pressure, 4), 7), Ink::Pressure},
                 {say("near Σq³      %1").arg(decimals(crowding.nearDensity, 2), 7), Ink::Divergence},
                 {say("near pressure %1").arg(decimals(crowding.nearPressure, 4), 7), Ink::Divergence}});
}

void addParameters(WaterRecipe& r) {
  r.parameter({.id = "stiffness",
               .label = "Stiffness",
               .help = "k: the pressure for each unit of density above rest.",
               .initial = 0.004,
               .max = 0.05,
               .logFrom = 2e-4,
               .ink = Ink::Pressure},
              &Water::rule, &Rule::stiffness);
  r.parameter({.id = "near_stiffness",
               .label = "Near stiffness",
               .help = "The near pressure for each unit of near density. It only ever repels.",
               .initial = 0.01,
               .max = 0.1,
               .logFrom = 5e-4,
               .ink = Ink::Divergence},
              &Water::rule, &Rule::nearStiffness);
  r.parameter({.id = "rest",
               .label = "Rest density",
               .help = "Above this density particles push each other; below it they pull.",
               .initial = 1,
               .max = 6},
              &Water::rule, &Rule::rest);
  r.parameter({.id = "reach",
               .label = "Interaction radius",
               .help = "R: particles nearer than this are neighbours.",
               .initial = 0.08,
               .min = 0.03,
               .max = 0.16},
              &Water::rule, &Rule::reach);
  r.parameter({.id = "viscosity",
               .label = "Viscosity",
               .help = "How much of their closing speed two approaching neighbours share.",
               .initial = 0.2,
               .max = 2},
              &Water::rule, &Rule::viscosity);
  r.parameter({.id = "feedback",
               .label = "Pressure reaches velocity",
               .help = "Off, pressure moves the particles but leaves their velocities as they were.",
               .initial = 1},
              &Water::feedback);
  r.parameter({.id = "along",
               .label = "Push along",
               .help = "The unit vector between two particles, or by mistake the whole offset.",
               .choices = {{"unit", "Unit vector"}, {"offset", "Offset"}}},
              &Water::rule, &Rule::along);
}

// The searches are placed here, and given their code by useSearch.
void addPhases(WaterRecipe& r) {
  r.clearPhases();
  addForcesPhase(r);
  r.phase({"search"}, {});
  r.phase({"viscosity", {coreCode("pressure", "viscosity")}}, [](Water& m, Turn, auto trace) {
    applyViscosity(m.particles, m.neighbours, m.fittedRule(), trace);
  });
  addMovePhase(r);
  r.phase({"search-again"}, {});
  const Diagram crowd{
      Diagram::Kind::Star,
      "Closeness, then pushes",
      {{"away", "away"}, {"q", "q", Ink::Pressure}, {"offset", "offset"}, {"push", "push", Ink::Spring}},
      {{"density", "density", Ink::Pressure},
       {"pressure", "pressure", Ink::Pressure},
       {"nearPressure", "near pressure", Ink::Divergence},
       {"push", "last push", Ink::Spring}}};
  r.phase(
      {"pressure",
       {coreCode("pressure", "density"), coreCode("pressure", "pressure"), coreCode("pressure", "apart")},
       {crowd}},
      [](Water& m, Turn, auto trace) { relax(m.particles, m.neighbours, m.fittedRule(), m.dice, trace); });
  r.phase(
      {"velocity", {coreCode("pressure", "velocity")}},
      [](Water& m, Turn, auto trace) { takeVelocityFromDisplacement(m.particles, trace); },
      [](const Water& m) { return onceIf(m.feedback); });
  addBowlPhases(r);
  useSearch(r, {coreCode("neighbours", "all-pairs")});
}

}  // namespace

void useSearch(WaterRecipe& recipe, const std::vector<SnippetName>& snippets) {
  for (const char* id : {"search", "search-again"})
    recipe.phase({id, snippets}, [](Water& m, Turn) { findNeighbours(m); });
}

WaterRecipe pressure() {
  WaterRecipe r = bowl();
  r.become("particles/pressure", "Crowded particles push apart, and the heap becomes water.");
  addParameters(r);
  // From here on there is always a wall.
  Parameter& rebound = r.edit("rebound");
  rebound.choices.pop_back();
  --rebound.max;
  r.defaults({{"start_speed", 0.01}});
  r.featured = {"stiffness", "near_stiffness", "rest", "reach", "viscosity"};
  const auto liquid = [](const char* id, Phrase label, const char* rest, const char* viscosity,
                         const char* nudge) {
    return Preset{id, label, {{"rest", rest}, {"viscosity", viscosity}, {"nudge", nudge}}};
  };
  r.presets = {liquid("water", "Water", "1", "0.2", "0.3"), liquid("still", "Still", "1", "0.2", "0"),
               liquid("syrup", "Syrup", "2", "2", "0"), liquid("classic", "Classic", "0", "0.2", "1")};
  addPhases(r);
  r.newCode = "pressure";
  r.observable({"density", "density", Ink::Pressure},
               [](const Water& m) { return pickedCrowding(m).density; });
  r.observable({"near_density", "near density", Ink::Divergence},
               [](const Water& m) { return pickedCrowding(m).nearDensity; });
  r.observable({"gap", "mean gap to the nearest", Ink::Pull}, meanGap);
  r.plots.push_back({"Density", {"density", "near_density"}});
  r.draw = draw;
  r.openingFrame = 110;
  r.without = {"no pressure", {{"stiffness", "0"}, {"near_stiffness", "0"}}};
  return r;
}

}  // namespace spindrift::particles
