#pragma once

#include "core/particles/water.h"
#include "lessons/recipe.h"

namespace spindrift::particles {

using WaterRecipe = Recipe<Water>;

WaterRecipe shader();
WaterRecipe forces();
WaterRecipe bowl();
WaterRecipe pressure();
WaterRecipe waterline();
WaterRecipe boat();
WaterRecipe smoke();
WaterRecipe harbour();

// What the whole chapter shares: the particles, their fields, their energy and picking.
WaterRecipe basics();

inline SnippetName coreCode(const std::string& file, const char* name) {
  return {"core/particles/" + file + ".cpp", name};
}
inline SnippetName shaderCode(const std::string& file, const char* name = "main") {
  return {"resources/shaders/particles_" + file, name};
}

void addForcesPhase(WaterRecipe& recipe);
void addMovePhase(WaterRecipe& recipe);
void addBowlPhases(WaterRecipe& recipe);
// Neighbours are sought twice a frame, since the particles move in between.
void useSearch(WaterRecipe& recipe, const std::vector<SnippetName>& snippets);
void useSoundings(WaterRecipe& recipe, const std::vector<Bracket Soundings::*>& columns);

}  // namespace spindrift::particles
