#pragma once

#include "core/pool/pool.h"
#include "lessons/recipe.h"

namespace spindrift::pool {

using PoolRecipe = Recipe<Pool>;

PoolRecipe grid();
PoolRecipe exciters();
PoolRecipe edges();
PoolRecipe weight();
PoolRecipe lighting();
PoolRecipe rain();

// What the whole chapter shares: the ledger, the fields, the actions, picking and the stability meter.
PoolRecipe basics();
// The camera's parameters, and the drag, wheel and keys that steer them.
void offerCamera(PoolRecipe& recipe);
// The key flips a parameter that has two choices.
void offerToggle(PoolRecipe& recipe, const KeyControl& key, bool (*isOn)(const Pool&));
void offerField(PoolRecipe& recipe, const char* id, std::vector<double> Sheet::* values);
void addAccelerate(PoolRecipe& recipe);
void addAccelerateWithWeight(PoolRecipe& recipe);
void addExcite(PoolRecipe& recipe);
void addMove(PoolRecipe& recipe);

void sizeByDefault(PoolRecipe& recipe, Point size, Point picked);
// The classic pool of 128 × 128 points, with whatever else the lesson has.
Preset classic(std::initializer_list<Setting> more);

}  // namespace spindrift::pool
