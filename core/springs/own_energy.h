#pragma once

#include "core/springs/own_rule.h"

namespace spindrift {

// The energy of a typed rule. Its acceleration is a force F, which it
// has at rest, and a drag D, which is the remainder. With U the work
// of bringing the chain from height 0 against F,
//
//   E = ½ v·v + U + v·(½ F + ¼ D)
//
// For a linear rule that is the E of energy.h, which the step keeps
// exactly; for any other, it keeps it to second order.

// Not if it depends on the frame, or if neighbours pull each other
// unequally: the work would then depend on the way.
bool hasEnergy(const Chain& chain, const RuleInUse& use);

// All are NaN where the work cannot be summed, as across a pole.
double ownPotential(const Chain& chain, const RuleInUse& use);
double ownEnergy(const Chain& chain, const RuleInUse& use);
// That of point i, if its neighbours stood level with it.
double ownEnergyAlone(const Chain& chain, const RuleInUse& use, int i);
// What the drag took in the step that has just been made.
double ownLoss(const Chain& chain, const RuleInUse& use);

}  // namespace spindrift
