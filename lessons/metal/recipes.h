#pragma once

#include "core/metal/metal.h"
#include "lessons/recipe.h"

namespace spindrift::metal {

using MetalRecipe = Recipe<Metal>;

MetalRecipe field();
MetalRecipe blocks();
MetalRecipe springs();
MetalRecipe push();
MetalRecipe colour();
MetalRecipe highlights();

// What the whole chapter shares: the balls, their fields, and dragging them.
MetalRecipe basics();

inline SnippetName motionCode(const char* name) {
  return {"core/metal/motion.cpp", name};
}

Diagram influenceDiagram();
void addHoldPhase(MetalRecipe& recipe);
void addSpringPhase(MetalRecipe& recipe);
void addMovePhase(MetalRecipe& recipe);

}  // namespace spindrift::metal
