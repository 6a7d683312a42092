#include "lessons/springs/drawing.h"
#include "lessons/springs/recipes.h"

namespace spindrift::springs {
namespace {

// The RMS bend between neighbours, over the RMS height: 0 for a straight line, 4 for a zigzag.
double roughness(const Springs& m) {
  double bends = 0;
  double heights = 0;
  for (int i = 0; i < m.chain.size(); ++i) {
    const double h = m.chain.height[i];
    const double bend = heightAt(m.chain, i - 1, m.rule.ends) + heightAt(m.chain, i + 1, m.rule.ends) - 2 * h;
    bends += bend * bend;
    heights += h * h;
  }
  return heights > 0 ? std::sqrt(bends / heights) : 0;
}

}  // namespace

SpringsRecipe neighbours() {
  SpringsRecipe r = chain();
  r.become("springs/neighbours", "Let each point feel farther along the chain.");
  r.parameter({.id = "reach",
               .label = "Reach",
               .help = "R: how many neighbours on each side pull on a point.",
               .initial = 2,
               .min = 1,
               .max = 4,
               .ink = Ink::Pull},
              &Springs::rule, &Rule::reach);
  r.defaults({{"count", 32}, {"coupling", 0.04}, {"friction", 0.005}, {"pick", 18}});
  r.featured = {"reach", "coupling", "spread", "count"};
  r.presets = {{"nearest", "Nearest", {{"reach", "1"}}},
               {"classic", "Classic", {{"reach", "2"}, {"coupling", "0.08"}, {"friction", "0.015"}}},
               {"far", "Far", {{"reach", "4"}}}};
  useTwoPasses(r, {stepCode("neighbour-pull"), stepCode("reach")},
               [](auto&... with) { accelerateWithReach(with...); });
  r.observable({"roughness", "roughness", Ink::Divergence}, roughness);
  r.plots[1].series = {"energy"};
  r.draw = [](const Springs& m, Scene& scene) { drawBeadChain(m, scene, Naming::Strengths); };
  r.without = {"nearest neighbours only", {{"reach", "1"}}};
  r.theories = {{"wave speed √(c·R(R + 1)/2)", "sqrt(coupling*reach*(reach + 1)/2)"}};
  return r;
}

}  // namespace spindrift::springs
