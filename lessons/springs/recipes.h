#pragma once

#include "core/chain/springs.h"
#include "lessons/recipe.h"

namespace spindrift::springs {

using SpringsRecipe = Recipe<Springs>;

SpringsRecipe oscillator();
SpringsRecipe friction();
SpringsRecipe pair();
SpringsRecipe chain();
SpringsRecipe neighbours();
SpringsRecipe surface();
SpringsRecipe curves();
SpringsRecipe crossing();
SpringsRecipe gpu();
SpringsRecipe shading();
SpringsRecipe blob();

// What the whole chapter shares: the ledger, the fields, the kick and the stability meter.
SpringsRecipe basics();

inline SnippetName stepCode(const char* name) {
  return {"core/chain/step.cpp", name};
}

// In every lesson that the CPU steps, a formula can take the built-in rule's place.
void offerOwnRule(SpringsRecipe& recipe);
Diagram termsDiagram();
SpringsRecipe::Rounds withTwoPasses();
void addRuleAndMove(SpringsRecipe& recipe);

// The two passes of a frame, and the one loop that must not replace them.
void useTwoPasses(SpringsRecipe& recipe, std::vector<SnippetName> snippets, auto accelerate) {
  recipe.phase(
      {"accelerate", std::move(snippets), {termsDiagram()}},
      [=](Springs& m, Turn, auto trace) { accelerate(m.chain, m.rule, trace); }, withTwoPasses());
  addRuleAndMove(recipe);
  recipe.newCode = "accelerate";
}
void offerInPlace(SpringsRecipe& recipe);
// The closed forms of one point, given what stands for its friction.
std::vector<Theory> oscillatorTheories(const std::string& friction);
void kickOnPress(SpringsRecipe& recipe);
void offerPoints(SpringsRecipe& recipe);
void offerLiquids(SpringsRecipe& recipe);

}  // namespace spindrift::springs
