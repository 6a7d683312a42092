#include "core/chain/energy.h"
#include "lessons/springs/drawing.h"
#include "lessons/springs/recipes.h"

namespace spindrift::springs {
namespace {

constexpr std::array<float, 2> massX{320, 480};

// A point's own motion and spring, and half of what the link between the two holds.
double share(const Springs& m, int point) {
  const double link = energy(m) - (energyAlone(m, 0) + energyAlone(m, 1));
  return energyAlone(m, point) + link / 2;
}

void drawShares(const Springs& m, Scene& scene) {
  const double total = share(m, 0) + share(m, 1);
  if (std::isnan(total) || total <= 1e-9) return;
  Canvas canvas(scene, scene.whole());
  const float first = std::clamp(float(share(m, 0) / total), 0.0F, 1.0F);
  const Box bar = Box::around(scene.stage().at({0.5F, 1}) - Vec2(0, 14), {70, 3});
  canvas.fill({bar.low, bar.at({first, 1})}, rgba(Ink::Height));
  canvas.fill({bar.at({first, 0}), bar.high}, rgba(Ink::Pressure));
  const auto percent = [](float part) { return decimals(100 * part, 0) + '%'; };
  canvas.label({bar.at({0, 0.5F}) - Vec2(8, 0), percent(first), Ink::Height, Align::Right, Face::Numbers});
  canvas.label(
      {bar.at({1, 0.5F}) + Vec2(8, 0), percent(1 - first), Ink::Pressure, Align::Left, Face::Numbers});
  canvas.label({bar.centre() - Vec2(0, 15), say("share of the energy")});
}

void draw(const Springs& m, Scene& scene) {
  Canvas canvas = chainCanvas(m, scene, scene.stage(), 110);
  const std::array masses{Vec2(massX[0], m.chain.height[0]), Vec2(massX[1], m.chain.height[1])};
  drawHeights(canvas, scene.stage());
  drawTrail(canvas, m, 0, masses[0].x, 0, Ink::Height);
  drawTrail(canvas, m, 1, masses[1].x, chainWidth, Ink::Pressure);
  if (m.rule.coupling > 0) canvas.line(masses[0], masses[1], 2.5F, rgba(Ink::Pull));
  drawSprungMass(canvas, masses[0], Ink::Height);
  drawSprungMass(canvas, masses[1], Ink::Pressure);
  canvas.ring(masses[m.picked()], 20, rgba(Ink::Text));
  drawTerms(canvas, m, m.picked(), canvas.nudged(masses[m.picked()], {32, 0}));
  drawShares(m, scene);
}

}  // namespace

SpringsRecipe pair() {
  SpringsRecipe r = friction();
  r.become("springs/pair", "Two points pass their energy back and forth.");
  r.hint = "Click to kick  ·  Shift-click to plot a point";
  r.blank.count = 2;
  r.blank.start.place = 0;
  r.parameter({.id = "coupling",
               .label = "Coupling",
               .help = "c: how hard a point is pulled towards its neighbour's height.",
               .initial = 0.002,
               .max = 2.4,
               .logFrom = 1e-4,
               .ink = Ink::Pull},
              &Springs::rule, &Rule::coupling);
  r.parameter({.id = "pick",
               .label = "Plotted point",
               .help = "The point whose height is plotted. Shift-click in the view to choose it.",
               .scope = Scope::Probe},
              &Springs::look, &ChainLook::pick);
  r.defaults({{"friction", 0.004}, {"start_kick", 6}});
  r.featured = {"coupling", "elasticity", "friction"};
  r.presets = {{"weak", "Weak", {{"coupling", "0.0005"}, {"friction", "0.001"}}},
               {"classic", "Classic", {{"coupling", "0.002"}, {"friction", "0.004"}}},
               {"strong", "Strong", {{"coupling", "0.02"}, {"friction", "0.004"}}}};
  useTwoPasses(r, {stepCode("pair")}, [](auto&... with) { acceleratePair(with...); });
  r.editAction("kick").fixedCount = 2;
  r.observable({"energy_left", "left", Ink::Height}, [](const Springs& m) { return share(m, 0); });
  r.observable({"energy_right", "right", Ink::Pressure}, [](const Springs& m) { return share(m, 1); });
  r.plots[1].series = {"energy", "energy_left", "energy_right"};
  r.pickAt = [](const Springs& m, Vec2 at) { return nearestPoint(at.x, m.chain.size()); };
  r.pickName = [](const Springs& m) { return say("point %1").arg(m.picked()); };
  r.draw = draw;
  r.openingFrame = 170;
  r.drawGhost = [](const Springs& ghost, Scene& scene) {
    drawGhostMass(ghost, scene, 0, massX[0], 0);
    drawGhostMass(ghost, scene, 1, massX[1], chainWidth);
  };
  r.rules = {{"Built-in", "-k*h + c*(l + r - 2*h) - f*v"},
             {"Cubic spring", "-k*h^3/100 + c*(l + r - 2*h) - f*v"},
             {"Driving force", "-k*h + c*(l + r - 2*h) - f*v + (i == 0)*0.3*sin(0.1*t)"},
             {"Gravity", "-k*h + c*(l + r - 2*h) - f*v - 0.05"}};
  r.without = {"no coupling", {{"coupling", "0"}}};
  r.theories = {{"beat 2π/(θ₂ − θ₁)",
                 "2*pi / (acos((2 - friction - elasticity - 2*coupling)/(2*sqrt(1 - friction))) - acos((2 - "
                 "friction - elasticity)/(2*sqrt(1 - friction))))"}};
  r.pickPlace = [](const Springs& m) { return Vec2(massX[m.picked()], m.chain.height[m.picked()]); };
  return r;
}

}  // namespace spindrift::springs
