#include "lessons/chapters/springs/vocabulary.h"

#include "core/springs/stability.h"

namespace spindrift::springs {
namespace {

double stability(const Springs& m) {
  return stabilityNumber(m.rule, m.gains(), m.chain.size());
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

std::vector<Explanation> explanations() {
  const auto step = [](const char* name) { return kernel("springs/step", name); };
  const auto own = [](const char* name) { return kernel("springs/own_rule", name); };
  const Term spring{"spring", "spring", Ink::Spring};
  const Term drag{"drag", "friction", Ink::Drag};
  const Phrase title = "Terms of the acceleration";
  const Diagram terms{.title = title,
                      .drawn = {spring, {"pull", "pull", Ink::Pull}, drag, {"chain.acceleration[i]", "sum"}}};
  const Diagram typed{
      .title = "Your rule",
      .drawn = {{"a", "acceleration", Ink::Spring}},
      .listed = {
          {"h", "h", Ink::Height}, {"v", "v", Ink::Speed}, {"l", "l", Ink::Pull}, {"r", "r", Ink::Pull}}};
  const Diagram moved{
      .title = "After the move",
      .drawn = {{"chain.speed[i]", "speed", Ink::Speed}, {"chain.height[i]", "height", Ink::Height}}};
  return {
      {{&phase::spring},
       {step("spring")},
       {{.title = title, .drawn = {spring, {"chain.acceleration[0]", "sum"}}}}},
      {{&phase::withFriction},
       {step("friction")},
       {{.title = title, .drawn = {spring, drag, {"chain.acceleration[0]", "sum"}}}}},
      {{&phase::pair}, {step("pair")}, {terms}},
      {{&phase::nearest}, {step("chain")}, {terms}},
      {{&phase::withReach}, {step("neighbour-pull"), step("reach")}, {terms}},
      {{&phase::rule}, {own("own-rule"), own("accelerate")}, {typed}},
      {{&phase::move}, {step("move")}, {moved}},
      {{&phase::inPlace}, {step("in-place"), step("neighbour-pull")}, {terms}},
      {{&phase::ruleInPlace}, {own("in-place"), own("own-rule")}, {typed}},
      {{&phase::pendulum}, {step("pendulum")}},
      {{&phase::cross}, {kernel("springs/crossing", "crossing"), kernel("springs/layout", "nearest")}},
      {{&phase::gpuStep},
       {{"resources/shaders/step.comp", "main", GpuPath::Compute},
        {"resources/shaders/step.frag", "main", GpuPath::Fragment},
        shader("chain.glsl", "stepped")}},
      {{&phase::cpuStep, &phase::cpuTwin},
       {step("neighbour-pull"), step("reach"), step("move-scaled")},
       {terms}},
  };
}

std::vector<Legend> legends() {
  using namespace observable;
  return {{&height, "height", Ink::Height},
          {&observable::energy, "total"},
          {&speed, "speed", Ink::Speed},
          {&acceleration, "acceleration", Ink::Spring},
          {&kinetic, "kinetic", Ink::Speed},
          {&potential, "potential", Ink::Potential},
          {&plainSum, "kinetic + potential", Ink::Pressure},
          {&lost, "lost", Ink::Drag},
          {&added, "added", Ink::Spring},
          {&ledger, "total + lost − added", Ink::Pull},
          {&pendulum, "pendulum", Ink::Pressure},
          {&energyLeft, "left", Ink::Height},
          {&energyRight, "right", Ink::Pressure},
          {&asymmetry, "left–right difference", Ink::Divergence},
          {&roughness, "roughness", Ink::Divergence},
          {&triangles, "triangles", Ink::Pull},
          {&drawnHeight, "curve", Ink::Pull},
          {&crossings, "crossings", Ink::Spring},
          {&difference, "largest |GPU − CPU|", Ink::Divergence},
          {&idleThreads, "idle threads", Ink::Muted}};
}

Readings<Springs> readings() {
  return {.pickCount = [](const Springs& m) { return m.chain.size(); },
          .pickPlace =
              [](const Springs& m) {
                return Vec2(pointX(m.picked(), m.chain.size()), m.chain.height[m.picked()]);
              },
          .pickSpot = [](const Springs& m) { return Vec2(m.picked(), 0); },
          .pickAt = [](const Springs& m, Vec2 place) { return nearestPoint(place.x, m.chain.size()); },
          .pickName = [](const Springs& m) { return say("point %1").arg(m.picked()); },
          .stability =
              [](const Springs& m) {
                return m.own != OwnRule::None
                           ? std::nullopt
                           : std::optional(Meter{stability(m), chainStabilityLimit, "λmax + 2f"});
              },
          .whyBlownUp = whyBlownUp,
          .caveat =
              [](const Springs& m) {
                return m.hasEnergy ? QString()
                                   : say("This rule has no energy of its own, since it changes with t or its "
                                         "neighbours pull unequally.");
              },
          .ghostReach =
              [](const Springs& m) {
                const auto [lowest, highest] = std::ranges::minmax(m.chain.height);
                return m.chain.size() == 1 ? swingRange(m, 0) : float(std::max(-lowest, highest));
              }};
}

}  // namespace

const Vocabulary<Springs>& vocabulary() {
  static const Vocabulary<Springs> chapter({explanations(), legends(), {{&action::kick, &slider::count}}},
                                           readings());
  return chapter;
}

Profile<Springs> alongTheChain() {
  return {"Height along the chain", "point", [](const Springs& m) {
            std::vector<Vec2> points(m.chain.height.size());
            for (int i = 0; i < m.chain.size(); ++i) points[i] = Vec2(i, m.chain.height[i]);
            return points;
          }};
}

std::vector<Preset> liquids() {
  using namespace slider;
  return {{"water", "Water", {liquid(Liquid::Water), elasticity(0.002), coupling(0.08), friction(0.008)}},
          {"oil", "Oil", {liquid(Liquid::Oil), elasticity(0.001), coupling(0.025), friction(0.03)}},
          {"jelly", "Jelly", {liquid(Liquid::Jelly), elasticity(0.04), coupling(0.3), friction(0.012)}},
          {"honey", "Honey", {liquid(Liquid::Honey), elasticity(0.0012), coupling(0.01), friction(0.12)}}};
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

std::vector<ExampleRule> coupledRules() {
  return {{"Built-in", "-k*h + c*(l + r - 2*h) - f*v"},
          {"Cubic spring", "-k*h^3/100 + c*(l + r - 2*h) - f*v"},
          {"Driving force", "-k*h + c*(l + r - 2*h) - f*v + (i == 0)*0.3*sin(0.1*t)"},
          {"Gravity", "-k*h + c*(l + r - 2*h) - f*v - 0.05"}};
}

}  // namespace spindrift::springs
