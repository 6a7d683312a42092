#pragma once

#include "lessons/drift/recipes.h"
#include "lessons/scene/canvas.h"

namespace spindrift::further {

drift::DriftRecipe dye();
drift::DriftRecipe brush();
drift::DriftRecipe maccormack();
drift::DriftRecipe cavity();

// The phases of the dye and the brush, which each lesson lists in its own order.
void addCarryPhase(drift::DriftRecipe& recipe);
void addTapAndFadePhases(drift::DriftRecipe& recipe);
void addBrushPhases(drift::DriftRecipe& recipe);

// One dye fitted into `area`, with the taps and the picked cell.
Canvas drawDye(const Drift& model, const Dye& dye, Scene& scene, const Box& area);
void drawBrush(Canvas& canvas, const Drift& model);

}  // namespace spindrift::further
