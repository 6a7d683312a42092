#include "core/pool/energy.h"
#include "core/pool/step.h"
#include "lessons/pool/recipes.h"

namespace spindrift::pool {
namespace {

double keptEnergy(const Pool& m) {
  return energy(m.sheet, m.rule);
}

void addObservables(PoolRecipe& r) {
  r.observable({"height", "height", Ink::Height}, [](const Pool& m) { return m.sheet.height[m.picked()]; });
  r.observable({"energy", "total"}, keptEnergy);
  r.observable({"speed", "speed", Ink::Speed}, [](const Pool& m) { return m.sheet.speed[m.picked()]; });
  r.observable({"kinetic", "kinetic", Ink::Speed},
               [](const Pool& m) { return kineticEnergy(m.sheet, m.rule); });
  r.observable({"potential", "potential", Ink::Potential},
               [](const Pool& m) { return potentialEnergy(m.sheet, m.rule); });
  r.observable({"lost", "lost", Ink::Drag}, [](const Pool& m) { return m.lost; });
  r.observable({"added", "added", Ink::Spring}, [](const Pool& m) { return m.added; });
  r.observable({"ledger", "total + lost − added", Ink::Pull},
               [](const Pool& m) { return keptEnergy(m) + m.lost - m.added; });
  r.observable({"level", "mean level", Ink::Height}, [](const Pool& m) { return meanLevel(m.sheet); });
}

void addActions(PoolRecipe& r) {
  r.action({"pointer", {"X", "Y", "DOWN"}},
           [](Pool& m, const Arguments& with) { touch(m, Pointer::from(with)); });
  r.action({"poke", {"X", "Y", "DEPTH"}},
           [](Pool& m, const Arguments& with) { poke(m, Vec2(with[0], with[1]), with[2]); });
  r.action({"kick", {"X", "Y", "SPEED"}},
           [](Pool& m, const Arguments& with) { kick(m, Vec2(with[0], with[1]), with[2]); });
  r.pointerUse = PointerUse::Drags;
}

void addPicking(PoolRecipe& r) {
  r.parameter(
      {.id = "pick",
       .label = "Plotted point",
       .help = "The plotted point: its column + columns × its row. Shift-click in the view to choose it.",
       .max = 512 * 512 - 1,
       .scope = Scope::Probe},
      &Pool::look, &Look::pick);
  r.pickAt = [](const Pool& m, Vec2 at) { return m.sheet.index(m.sheet.nearest(at)); };
  r.pickCount = [](const Pool& m) { return m.sheet.count(); };
  r.pickPlace = [](const Pool& m) { return Vec2(m.sheet.pointOf(m.picked())); };
  r.pickName = [](const Pool& m) {
    const Point point = m.sheet.pointOf(m.picked());
    return say("point %1, %2").arg(point.x).arg(point.y);
  };
  r.profile = [](const Pool& m) {
    const int row = m.sheet.pointOf(m.picked()).y;
    std::vector<Vec2> points(m.sheet.columns);
    for (int i = 0; i < m.sheet.columns; ++i) points[i] = Vec2(i, m.sheet.height[m.sheet.index(i, row)]);
    return points;
  };
  r.profileTitle = "Height along the plotted row";
  r.profileAxis = "column";
}

Diagram stencilDiagram() {
  return {Diagram::Kind::Stencil,
          "Four neighbours pull",
          {{"w", "w", Ink::Pull},
           {"e", "e", Ink::Pull},
           {"s", "s", Ink::Pull},
           {"n", "n", Ink::Pull},
           {"h", "h", Ink::Height}},
          {{"m", "weight", Ink::Pressure},
           {"pull", "pull", Ink::Pull},
           {"drag", "friction", Ink::Drag},
           {"sheet.acceleration[p]", "acceleration"}}};
}

QString whyBlownUp(const Pool& m) {
  if (std::ranges::min(m.sheet.weights) <= 0) return say("A point has a weight of zero or less.");
  if (const double number = stabilityNumber(m.sheet, m.rule); number >= stabilityLimit)
    return say("The stability meter reads %1, past its limit of 4: the pull is so strong that every step "
               "overshoots more than the last.")
        .arg(decimals(number, 2));
  return say("Nothing holds the pool back, and a point has travelled more than a million units.");
}

}  // namespace

PoolRecipe basics() {
  PoolRecipe r;
  addObservables(r);
  addActions(r);
  addPicking(r);
  offerField(r, "height", &Sheet::height);
  offerField(r, "speed", &Sheet::speed);
  r.plots = {{"Height", {"height"}}, {"Energy", {"energy", "kinetic", "potential"}}};
  r.stability = [](const Pool& m) {
    return Meter{stabilityNumber(m.sheet, m.rule), stabilityLimit, "8c/m + 2f"};
  };
  r.whyBlownUp = whyBlownUp;
  return r;
}

void offerField(PoolRecipe& recipe, const char* id, std::vector<double> Sheet::* values) {
  recipe.field({id}, {[=](const Pool& m) { return Table{m.sheet.rows, m.sheet.columns, m.sheet.*values}; },
                      [=](Pool& m, const Table& table) { m.sheet.*values = table.values; }});
}

void addAccelerate(PoolRecipe& recipe) {
  recipe.phase({"accelerate", {{"core/pool/step.cpp", "accelerate"}}, {stencilDiagram()}},
               [](Pool& m, Turn, auto trace) { accelerate(m.sheet, m.rule, trace); });
}

void addAccelerateWithWeight(PoolRecipe& recipe) {
  recipe.phase({"accelerate",
                {{"core/pool/step.cpp", "weight"}, {"core/pool/sheet.h", "laplacian"}},
                {stencilDiagram()}},
               [](Pool& m, Turn, auto trace) { accelerateWithWeight(m.sheet, m.rule, trace); });
}

void addMove(PoolRecipe& recipe) {
  const Diagram moved{
      .title = "After the move",
      .drawn = {{"sheet.speed[p]", "speed", Ink::Speed}, {"sheet.height[p]", "height", Ink::Height}}};
  recipe.phase({"move", {{"core/pool/step.cpp", "move"}}, {moved}},
               [](Pool& m, Turn, auto trace) { move(m.sheet, trace.watching({m.picked()})); });
}

void sizeByDefault(PoolRecipe& recipe, Point size, Point picked) {
  recipe.defaults({{"columns", size.x}, {"rows", size.y}, {"pick", picked.x + size.x * picked.y}});
}

Preset classic(std::initializer_list<Setting> more) {
  Preset preset{"classic",
                "Classic",
                {{"columns", "128"},
                 {"rows", "128"},
                 {"pick", "8276"},
                 {"spacing", "0.05"},
                 {"coupling", "0.08"},
                 {"friction", "0.002"}}};
  preset.settings.insert(preset.settings.end(), more);
  return preset;
}

}  // namespace spindrift::pool
