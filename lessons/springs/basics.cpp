#include "core/chain/energy.h"
#include "core/chain/stability.h"
#include "lessons/springs/drawing.h"
#include "lessons/springs/recipes.h"

namespace spindrift::springs {
namespace {

double keptEnergy(const Springs& m) {
  return energy(m);
}
double kinetic(const Springs& m) {
  return kineticEnergy(m.chain, m.gains());
}
double potential(const Springs& m) {
  return potentialEnergy(m);
}
double stability(const Springs& m) {
  return stabilityNumber(m.rule, m.gains(), m.chain.size());
}

void addObservables(SpringsRecipe& r) {
  r.observable({"height", "height", Ink::Height},
               [](const Springs& m) { return m.chain.height[m.picked()]; });
  r.observable({"energy", "total"}, keptEnergy);
  r.observable({"speed", "speed", Ink::Speed}, [](const Springs& m) { return m.chain.speed[m.picked()]; });
  r.observable({"acceleration", "acceleration", Ink::Spring},
               [](const Springs& m) { return m.chain.acceleration[m.picked()]; });
  r.observable({"kinetic", "kinetic", Ink::Speed}, kinetic);
  r.observable({"potential", "potential", Ink::Potential}, potential);
  r.observable({"plain_sum", "kinetic + potential", Ink::Pressure},
               [](const Springs& m) { return kinetic(m) + potential(m); });
  r.observable({"lost", "lost", Ink::Drag}, [](const Springs& m) { return m.lost; });
  r.observable({"added", "added", Ink::Spring}, [](const Springs& m) { return m.added; });
  r.observable({"ledger", "total + lost − added", Ink::Pull},
               [](const Springs& m) { return keptEnergy(m) + m.lost - m.added; });
}

FieldAccess<Springs> row(std::vector<double> Chain::* values, double Pendulum::* pendulum) {
  return {[=](const Springs& m) { return Table{1, m.chain.size(), m.chain.*values}; },
          [=](Springs& m, const Table& table) {
            m.chain.*values = table.values;
            if (m.twinned) m.twin.*values = table.values;
            m.pendulum.*pendulum = table.values.front();
          }};
}

QString whyBlownUp(const Springs& m) {
  if (m.own != OwnRule::None)
    return say(
        "Your rule drove a point past a million units, or gave something that is no number, as 1/0 and "
        "sqrt(-1) do.");
  if (const double number = stability(m); number >= chainStabilityLimit)
    return say("The stability number is %1, past its limit of 4, so every step overshoots more than the "
               "last.")
        .arg(decimals(number, 2));
  if (m.update == Update::InPlace)
    return say(
        "Updating in place lets each point feel a neighbour that has already moved, which feeds in "
        "energy faster than friction removes it.");
  return say("Nothing holds the points back, and one has travelled more than a million units.");
}

Preset liquid(const char* id, Phrase label, const char* k, const char* c, const char* f) {
  return {id, label, {{"liquid", id}, {"elasticity", k}, {"coupling", c}, {"friction", f}}};
}

}  // namespace

SpringsRecipe basics() {
  SpringsRecipe r;
  addObservables(r);
  r.field({"height"}, row(&Chain::height, &Pendulum::arc));
  r.field({"speed"}, row(&Chain::speed, &Pendulum::speed));
  r.action({"kick", {"POINT", "SPEED"}, "count"},
           [](Springs& m, const Arguments& with) { kick(m, nearestInt(with[0]), with[1]); });
  kickOnPress(r);
  r.parameter({.id = "start_kick",
               .label = "First kick",
               .help = "The speed given in frame 0.",
               .min = -100,
               .max = 100,
               .scope = Scope::Start},
              &Springs::start, &ChainStart::speed);
  r.parameter({.id = "start_height",
               .label = "First height",
               .help = "The height from which it is let go in frame 0.",
               .min = -400,
               .max = 400,
               .scope = Scope::Start},
              &Springs::start, &ChainStart::height);
  r.plots = {{"Height", {"height"}}, {"Energy", {"energy", "kinetic", "potential"}}};
  r.stability = [](const Springs& m) -> std::optional<Meter> {
    if (m.own != OwnRule::None) return std::nullopt;
    return Meter{stability(m), chainStabilityLimit, "λmax + 2f"};
  };
  r.pickCount = [](const Springs& m) { return m.chain.size(); };
  r.pickSpot = [](const Springs& m) { return Vec2(m.picked(), 0); };
  r.ghostReach = [](const Springs& m) {
    const auto [lowest, highest] = std::ranges::minmax(m.chain.height);
    return m.chain.size() == 1 ? swingRange(m, 0) : float(std::max(-lowest, highest));
  };
  offerOwnRule(r);
  r.whyBlownUp = whyBlownUp;
  return r;
}

std::vector<Theory> oscillatorTheories(const std::string& friction) {
  const std::string shrink = "sqrt(1 - " + friction + ")";
  const std::string turn = "acos((2 - " + friction + " - elasticity) / (2*" + shrink + "))";
  const std::string first = "(start_height*(1 - elasticity) + (1 - " + friction + ")*start_kick)";
  return {{"period 2π/θ", "2*pi/" + turn},
          {"closed form",
           shrink + "^frame * (" + first + "/" + shrink + "*sin(frame*" + turn +
               ") - start_height*sin((frame - 1)*" + turn + ")) / sin(" + turn + ")",
           "height"}};
}

void kickOnPress(SpringsRecipe& recipe) {
  recipe.action({"pointer", {"X", "Y", "DOWN"}}, [](Springs& m, const Arguments& with) {
    const Pointer pointer = Pointer::from(with);
    press(m, pointer, nearestPoint(pointer.position.x, m.chain.size()), with[1]);
  });
}

void offerPoints(SpringsRecipe& recipe) {
  recipe.parameter({.id = "points",
                    .label = "Show points",
                    .help = "Draws the points that the physics moves.",
                    .initial = 1,
                    .scope = Scope::View},
                   &Springs::look, &ChainLook::points);
}

void offerLiquids(SpringsRecipe& recipe) {
  recipe.parameter({.id = "liquid",
                    .label = "Colour",
                    .help = "Only the colour. The presets change the physics to match.",
                    .choices = {{"water", "Water"}, {"oil", "Oil"}, {"jelly", "Jelly"}, {"honey", "Honey"}},
                    .scope = Scope::View},
                   &Springs::look, &ChainLook::liquid);
  recipe.presets = {
      liquid("water", "Water", "0.002", "0.08", "0.008"), liquid("oil", "Oil", "0.001", "0.025", "0.03"),
      liquid("jelly", "Jelly", "0.04", "0.3", "0.012"), liquid("honey", "Honey", "0.0012", "0.01", "0.12")};
}

}  // namespace spindrift::springs
