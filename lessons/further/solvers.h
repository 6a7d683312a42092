#pragma once

#include "lessons/drift/recipes.h"

namespace spindrift::further {

drift::DriftRecipe solvers();
// Every phase of the frame, in each solver's telling.
void useSolvers(drift::DriftRecipe& recipe);

}  // namespace spindrift::further
