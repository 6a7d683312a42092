#include "lessons/springs/drawing.h"
#include "lessons/springs/recipes.h"

namespace spindrift::springs {
namespace {

double asymmetry(const Springs& m) {
  const auto& h = m.chain.height;
  double largest = 0;
  for (std::size_t i = 0; i < h.size() / 2; ++i)
    largest = std::max(largest, std::abs(h[i] - h[h.size() - 1 - i]));
  return largest;
}

std::vector<Vec2> heights(const Springs& m) {
  std::vector<Vec2> points(m.chain.height.size());
  for (int i = 0; i < m.chain.size(); ++i) points[i] = Vec2(i, m.chain.height[i]);
  return points;
}

}  // namespace

SpringsRecipe chain() {
  SpringsRecipe r = pair();
  r.become("springs/chain", "Line up many points, and the motion travels.");
  r.parameter({.id = "count",
               .label = "Points",
               .help = "N: how many points the chain has.",
               .initial = 32,
               .min = 2,
               .max = 512,
               .logFrom = 2},
              &Springs::count);
  r.parameter({.id = "ends",
               .label = "Ends",
               .help = "What an end point sees beyond it: its mirror image, a wall, or the other end.",
               .choices = {{"free", "Free"}, {"fixed", "Fixed"}, {"ring", "Ring"}}},
              &Springs::rule, &Rule::ends);
  r.parameter({.id = "spread",
               .label = "Kick spread",
               .help = "The width of a kick, in points. At 0 it hits one point.",
               .initial = 1.5,
               .max = 32,
               .logFrom = 0.25},
              &Springs::spread);
  r.parameter({.id = "start_at",
               .label = "First kick's place",
               .help = "Where frame 0 sets the chain going: 0 is the left end and 1 the right.",
               .initial = 0.23,
               .scope = Scope::Start},
              &Springs::start, &ChainStart::place);
  r.edit("coupling").max = 1.2;
  r.edit("coupling").logFrom = 1e-3;
  r.edit("pick").max = 511;
  r.defaults(
      {{"elasticity", 0.002}, {"coupling", 0.08}, {"friction", 0.015}, {"start_kick", 8}, {"pick", 18}});
  r.featured = {"count", "elasticity", "coupling", "friction", "ends"};
  const auto chainOf = [](const char* id, Phrase label, const char* k, const char* c, const char* f) {
    return Preset{id, label, {{"elasticity", k}, {"coupling", c}, {"friction", f}}};
  };
  r.presets = {chainOf("classic", "Classic", "0.002", "0.08", "0.015"),
               chainOf("string", "String", "0", "0.25", "0.002"),
               chainOf("mattress", "Mattress", "0.03", "0.02", "0.02")};
  useTwoPasses(r, {stepCode("chain")}, [](auto&... with) { accelerate(with...); });
  offerInPlace(r);
  r.drawingCode = {{"ends", {{"core/chain/chain.cpp", "ends"}}},
                   {"kick", {{"core/chain/chain.cpp", "kick"}}}};
  r.dropObservables({"energy_left", "energy_right"});
  r.observable({"asymmetry", "left–right difference", Ink::Divergence}, asymmetry);
  r.plots[1].series = {"energy", "kinetic", "potential"};
  r.profile = heights;
  r.profileTitle = "Height along the chain";
  r.profileAxis = "point";
  r.draw = [](const Springs& m, Scene& scene) { drawBeadChain(m, scene, Naming::Sides); };
  r.openingFrame = 26;
  r.drawGhost = drawGhostChain;
  r.pickPlace = [](const Springs& m) {
    return Vec2(pointX(m.picked(), m.chain.size()), m.chain.height[m.picked()]);
  };
  r.without = {"no coupling", {{"coupling", "0"}}};
  r.theories = {{"wave speed √c", "sqrt(coupling)"}};
  return r;
}

}  // namespace spindrift::springs
