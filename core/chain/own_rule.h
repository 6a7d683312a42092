#pragma once

#include <string>
#include <vector>

#include "core/chain/chain.h"
#include "core/math/formula.h"
#include "core/sim/trace.h"

namespace spindrift {

// A formula that a learner has typed for the acceleration. Each text
// is given a number for as long as the program runs, so a rule is a
// parameter like any other, and no keyframe holds a parser.
enum class OwnRule : int { None };

// In the order of ruleVariables().
struct RuleVariable {
  enum { H, V, L, R, K, C, F, I, T };
};
const std::vector<std::string>& ruleVariables();
// Throws FormulaError.
OwnRule ownRule(const std::string& text);
std::string textOf(OwnRule rule);
// This thread's, until it asks for another rule's.
Formula& formulaOf(OwnRule rule);

// All that the formula is told besides the chain.
struct RuleInUse {
  OwnRule own = OwnRule::None;
  Rule rule;
  int frame = 0;
};

void accelerateByOwnRule(Chain& chain, const RuleInUse& use,
                         auto trace);
void updateInPlaceByOwnRule(Chain& chain, const RuleInUse& use,
                            auto trace);

}  // namespace spindrift
