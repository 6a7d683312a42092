#include "core/particles/measures.h"
#include "lessons/particles/recipes.h"

namespace spindrift::particles {
namespace {

FieldAccess<Water> rows(std::vector<Vec2> Particles::* values) {
  return {[=](const Water& m) {
            Table table{m.particles.size(), 2, {}};
            for (const Vec2 v : m.particles.*values) table.values.insert(table.values.end(), {v.x, v.y});
            return table;
          },
          [=](Water& m, const Table& table) {
            for (int i = 0; i < m.particles.size(); ++i)
              (m.particles.*values)[i] = Vec2(table.values[2 * i], table.values[2 * i + 1]);
            launch(m);
          }};
}

void addParameters(WaterRecipe& r) {
  r.parameter({.id = "count",
               .label = "Particles",
               .help = "How many particles there are.",
               .initial = 100,
               .min = 1,
               .max = 400,
               .logFrom = 1},
              &Water::count);
  r.parameter({.id = "start_radius",
               .label = "First spread",
               .help = "In frame 0 the particles lie at random within this distance of the centre.",
               .initial = 0.3,
               .max = 0.4,
               .scope = Scope::Start},
              &Water::start, &Start::radius);
  r.parameter({.id = "scatter",
               .label = "First scatter",
               .help = "The speed of each particle in frame 0, in a direction of its own.",
               .max = 0.03,
               .logFrom = 0.0005,
               .scope = Scope::Start},
              &Water::start, &Start::scatter);
  r.parameter({.id = "points",
               .label = "Show particles",
               .help = "Draws a dot on each particle.",
               .initial = 1,
               .scope = Scope::View},
              &Water::look, &Look::points);
  r.parameter({.id = "pick",
               .label = "Picked particle",
               .help = "The particle that is inspected and plotted.",
               .max = 399,
               .scope = Scope::Probe},
              &Water::look, &Look::pick);
}

}  // namespace

WaterRecipe basics() {
  WaterRecipe r;
  addParameters(r);
  r.observable({"height", "picked particle", Ink::Height},
               [](const Water& m) { return m.particles.position[m.picked()].y; });
  r.observable({"energy", "total"}, [](const Water& m) { return kineticEnergy(m) + potentialEnergy(m); });
  r.field({"position"}, rows(&Particles::position));
  r.field({"velocity"}, rows(&Particles::velocity));
  r.plots = {{"Height", {"height"}}, {"Energy", {"energy"}}};
  r.pickAt = nearestParticle;
  r.pickCount = [](const Water& m) { return m.particles.size(); };
  r.pickPlace = [](const Water& m) { return m.particles.position[m.picked()]; };
  r.pickName = [](const Water& m) { return say("particle %1").arg(m.picked()); };
  r.whyBlownUp = [](const Water&) {
    return say("A particle has passed a million units, in its distance from the centre or in its speed.");
  };
  return r;
}

}  // namespace spindrift::particles
