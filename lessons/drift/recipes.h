#pragma once

#include "core/fluid/drift.h"
#include "lessons/recipe.h"

namespace spindrift::drift {

using DriftRecipe = Recipe<Drift>;

DriftRecipe lines();
DriftRecipe noise();
DriftRecipe animated();
DriftRecipe velocity();
DriftRecipe diffusion();
DriftRecipe walls();
DriftRecipe advection();
DriftRecipe projection();
DriftRecipe easing();
DriftRecipe colour();
DriftRecipe prewarm();
DriftRecipe full();

inline SnippetName fluidCode(const std::string& file, const char* name) {
  return {"core/fluid/" + file + ".cpp", name};
}
inline SnippetName noiseCode(const char* name) {
  return {"core/math/noise.cpp", name};
}

// The ways of aiming lines, then the tracers.
void useNoisePhases(DriftRecipe& recipe, std::vector<SnippetName> noiseSnippets);

// The phases of the solver, which each lesson lists in its own order.
void addForcePhase(DriftRecipe& recipe);
// `order` is the one in which these run at this place in the frame.
void addDiffusePhases(DriftRecipe& recipe, Order order);
void addAdvectPhases(DriftRecipe& recipe, Order order);
// The parameter `advection`, and a phase for each of its choices.
void addAdvectionChoice(DriftRecipe& recipe);
void addProjectPhase(DriftRecipe& recipe, bool keepSplit);
void addReprojectPhase(DriftRecipe& recipe);
void addDampPhase(DriftRecipe& recipe);
// Force, diffuse, project, advect, project, damp.
void addWholeSolver(DriftRecipe& recipe, bool keepSplit);
// The same, in place of the phases so far.
void useWholeSolver(DriftRecipe& recipe, bool keepSplit);

// For lessons that run these kernels in phases of their own.
Diagram diffuseDiagram();
std::vector<Diagram> projectDiagrams();

void offerSwitch(DriftRecipe& recipe, const char* id, Phrase label, bool PhaseSwitches::* which);
// Bottom row first, without the walls.
Table tableOf(const Grid& grid);

}  // namespace spindrift::drift
