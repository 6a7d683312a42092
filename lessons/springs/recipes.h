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

using Accelerate = void (*)(Chain&, const Rule&);
// The two passes of a frame, and the one loop that must not replace them.
void useTwoPasses(SpringsRecipe& recipe, Accelerate accelerate, std::vector<SnippetName> snippets);
void offerInPlace(SpringsRecipe& recipe);
void kickOnPress(SpringsRecipe& recipe);
void offerPoints(SpringsRecipe& recipe);
void offerLiquids(SpringsRecipe& recipe);

}  // namespace spindrift::springs
