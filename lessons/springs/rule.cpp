#include "lessons/springs/recipes.h"

namespace spindrift::springs {
namespace {

SnippetName ruleCode(const char* name) {
  return {"core/chain/own_rule.cpp", name};
}

// One of the ways in which a frame can run.
SpringsRecipe::Rounds when(Update update, bool ownRule) {
  return [=](const Springs& m) { return onceIf(m.update == update && (m.own != OwnRule::None) == ownRule); };
}

Diagram ownDiagram() {
  return {.title = "Your rule",
          .drawn = {{"a", "acceleration", Ink::Spring}},
          .listed = {
              {"h", "h", Ink::Height}, {"v", "v", Ink::Speed}, {"l", "l", Ink::Pull}, {"r", "r", Ink::Pull}}};
}

Diagram moveDiagram() {
  return {.title = "After the move",
          .drawn = {{"chain.speed[i]", "speed", Ink::Speed}, {"chain.height[i]", "height", Ink::Height}}};
}

}  // namespace

Diagram termsDiagram() {
  return {.title = "Terms of the acceleration",
          .drawn = {{"spring", "spring", Ink::Spring},
                    {"pull", "pull", Ink::Pull},
                    {"drag", "friction", Ink::Drag},
                    {"chain.acceleration[i]", "sum"}}};
}

SpringsRecipe::Rounds withTwoPasses() {
  return when(Update::TwoPasses, false);
}

void addRuleAndMove(SpringsRecipe& recipe) {
  recipe.phase(
      {"rule", {ruleCode("own-rule"), ruleCode("accelerate")}, {ownDiagram()}},
      [](Springs& m, Turn, auto trace) { accelerateByOwnRule(m.chain, m.inUse(), trace); },
      when(Update::TwoPasses, true));
  recipe.phase(
      {"move", {stepCode("move")}, {moveDiagram()}},
      [](Springs& m, Turn, auto trace) { move(m.chain, trace); },
      [](const Springs& m) { return onceIf(m.update == Update::TwoPasses); });
}

void offerInPlace(SpringsRecipe& recipe) {
  recipe.parameter(
      {.id = "update",
       .label = "Update",
       .help = "In place moves each point before the next has looked at it: the classic mistake.",
       .choices = {{"two-passes", "Two passes"}, {"in-place", "In place"}}},
      &Springs::update);
  recipe.phase(
      {"in-place", {stepCode("in-place"), stepCode("neighbour-pull")}, {termsDiagram()}},
      [](Springs& m, Turn, auto trace) { updateInPlace(m.chain, m.rule, m.gains(), trace); },
      when(Update::InPlace, false));
  if (!recipe.has("rule")) return;
  recipe.phase(
      {"rule-in-place", {ruleCode("in-place"), ruleCode("own-rule")}, {ownDiagram()}},
      [](Springs& m, Turn, auto trace) { updateInPlaceByOwnRule(m.chain, m.inUse(), trace); },
      when(Update::InPlace, true));
}

void offerOwnRule(SpringsRecipe& recipe) {
  recipe.parameter({.id = "rule",
                    .label = "Rule",
                    .help = "A formula for the acceleration, in h, v, l, r, k, c, f, i and t. Empty is the "
                            "built-in rule.",
                    .max = 0,
                    .formula = true},
                   &Springs::own);
  recipe.caveat = [](const Springs& m) {
    if (m.hasEnergy) return QString();
    return say(
        "This rule has no energy of its own, since it changes with t or its neighbours pull unequally.");
  };
}

}  // namespace spindrift::springs
