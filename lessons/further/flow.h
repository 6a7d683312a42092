#pragma once

#include "lessons/drift/recipes.h"

namespace spindrift::further {

drift::DriftRecipe dye();
drift::DriftRecipe brush();
drift::DriftRecipe maccormack();
drift::DriftRecipe cavity();

// The phases of the dye and the brush, which each lesson lists in its own order.
void addCarryPhase(drift::DriftRecipe& recipe);
void addTapAndFadePhases(drift::DriftRecipe& recipe);
void addBrushPhases(drift::DriftRecipe& recipe);

}  // namespace spindrift::further
