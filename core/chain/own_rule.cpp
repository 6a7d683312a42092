#include "core/chain/own_rule.h"

#include <array>
#include <map>
#include <mutex>
#include <optional>

namespace spindrift {
namespace {

struct KnownRules {
  std::mutex mutex;
  std::vector<std::string> texts{""};
  std::map<std::string, OwnRule> numbers{{"", OwnRule::None}};
};

KnownRules& known() {
  static KnownRules rules;
  return rules;
}

//> own-rule
// Your formula takes the place of spring + pull + drag.
double ownAcceleration(const Chain& chain, const RuleInUse& use, int i,
                       auto trace) {
  const auto [k, c, f, reach, ends] = use.rule;
  const double h = chain.height[i];
  const double v = chain.speed[i];
  const double l = heightAt(chain, i - 1, ends);
  const double r = heightAt(chain, i + 1, ends);
  const double t = use.frame;
  const std::array values{h, v, l, r, k, c, f, double(i), t};
  const double a = formulaOf(use.own)(values);
  TRACE(trace, h, v, l, r, t, a);
  return a;
}
//<

}  // namespace

//> accelerate
void accelerateByOwnRule(Chain& chain, const RuleInUse& use,
                         auto trace) {
  for (int i = 0; i < chain.size(); ++i)
    chain.acceleration[i] = ownAcceleration(chain, use, i, trace.of(i));
}
//<
TRACEABLE(void, accelerateByOwnRule, Chain&, const RuleInUse&);

//> in-place
// Wrong on purpose: each point moves before the next has looked at it.
void updateInPlaceByOwnRule(Chain& chain, const RuleInUse& use,
                            auto trace) {
  for (int i = 0; i < chain.size(); ++i) {
    chain.acceleration[i] = ownAcceleration(chain, use, i, trace.of(i));
    chain.speed[i] += chain.acceleration[i];
    chain.height[i] += chain.speed[i];
    TRACE(trace.of(i), chain.speed[i], chain.height[i]);
  }
}
//<
TRACEABLE(void, updateInPlaceByOwnRule, Chain&, const RuleInUse&);

// Each thread keeps the few formulas that it used last: a run and its
// ghost take turns.
Formula& formulaOf(OwnRule rule) {
  constexpr std::size_t mostKept = 16;
  thread_local std::map<OwnRule, Formula> kept;
  if (const auto found = kept.find(rule); found != kept.end())
    return found->second;
  if (kept.size() == mostKept) kept.clear();
  return kept.try_emplace(rule, textOf(rule), ruleVariables())
      .first->second;
}

const std::vector<std::string>& ruleVariables() {
  static const std::vector<std::string> names{"h", "v", "l", "r", "k",
                                              "c", "f", "i", "t"};
  return names;
}

OwnRule ownRule(const std::string& text) {
  if (!text.empty()) const Formula checked(text, ruleVariables());
  auto& [mutex, texts, numbers] = known();
  const std::scoped_lock lock(mutex);
  const auto [entry, isNew] =
      numbers.try_emplace(text, OwnRule(sizeOf(texts)));
  if (isNew) texts.push_back(text);
  return entry->second;
}

std::string textOf(OwnRule rule) {
  const std::scoped_lock lock(known().mutex);
  return known().texts.at(static_cast<std::size_t>(rule));
}

}  // namespace spindrift
