#include "lessons/metal/recipes.h"

namespace spindrift::metal {
namespace {

FieldAccess<Metal> onePointARow(std::vector<Xy> Balls::* values) {
  return {[=](const Metal& m) {
            Table table{m.balls.size(), 2};
            for (const Xy value : m.balls.*values)
              table.values.insert(table.values.end(), {value.x, value.y});
            return table;
          },
          [=](Metal& m, const Table& table) {
            for (int i = 0; i < m.balls.size(); ++i)
              (m.balls.*values)[i] = {table.values[2 * i], table.values[2 * i + 1]};
            m.touched = true;
            resample(m);
          }};
}

void addBallParameters(MetalRecipe& r) {
  r.parameter({.id = "count",
               .label = "Balls",
               .help = "How many balls add to the field.",
               .initial = 7,
               .min = 1,
               .max = 24},
              &Metal::count);
  r.parameter({.id = "radius",
               .label = "Radius",
               .help = "r: the distance at which a ball's influence has fallen to 1.",
               .initial = 40,
               .min = 5,
               .max = 100,
               .logFrom = 5},
              &Metal::balls, &Balls::radius);
  r.parameter({.id = "threshold",
               .label = "Threshold",
               .help = "A place is inside the metal where the field is above this.",
               .initial = 1,
               .min = 0.1,
               .max = 5,
               .logFrom = 0.1,
               .ink = Ink::Spring},
              &Metal::balls, &Balls::threshold);
  r.parameter({.id = "speed",
               .label = "First speed",
               .help = "The speed that each ball starts with.",
               .initial = 0.8,
               .max = 30,
               .logFrom = 0.1,
               .scope = Scope::Start},
              &Metal::start, &Start::speed);
}

}  // namespace

MetalRecipe basics() {
  MetalRecipe r;
  addBallParameters(r);
  r.field({"position"}, onePointARow(&Balls::position));
  r.field({"velocity"}, onePointARow(&Balls::velocity));
  r.pointerUse = PointerUse::Drags;
  r.action({"pointer", {"X", "Y", "DOWN"}},
           [](Metal& m, const Arguments& with) { drag(m, Pointer::from(with)); });
  r.whyBlownUp = [](const Metal&) { return say("A ball has travelled more than a million units."); };
  return r;
}

void addHoldPhase(MetalRecipe& recipe) {
  recipe.phase(
      {"hold", {motionCode("hold")}},
      [](Metal& m, Turn, auto trace) { hold(m.balls, *m.held, m.pointer.position, trace); },
      [](const Metal& m) { return onceIf(m.held.has_value()); });
}

void addSpringPhase(MetalRecipe& recipe) {
  const Diagram diagram{
      .title = "The spring pulls home",
      .drawn = {{"pull", "pull", Ink::Spring}, {"balls.velocity[i]", "velocity", Ink::Speed}},
      .listed = {{"toRest", "to rest", Ink::Height}, {"kept", "share kept", Ink::Drag}}};
  recipe.phase({"spring", {motionCode("spring")}, {diagram}},
               [](Metal& m, Turn, auto trace) { pullHome(m.balls, m.feel, trace); });
}

void addMovePhase(MetalRecipe& recipe) {
  const Diagram diagram{.title = "The move",
                        .drawn = {{"balls.velocity[i]", "velocity", Ink::Speed}},
                        .listed = {{"balls.position[i]", "position", Ink::Height}}};
  recipe.phase({"move", {motionCode("move")}, {diagram}},
               [](Metal& m, Turn, auto trace) { move(m.balls, trace); });
}

Diagram influenceDiagram() {
  return {Diagram::Kind::Star,
          "Each ball's influence",
          {{"away", "away"}, {"share", "share", Ink::Spring}},
          {{"share", "this ball's", Ink::Spring}, {"field", "sum", Ink::Height}}};
}

}  // namespace spindrift::metal
