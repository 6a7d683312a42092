#include "core/mechanics/springs.h"
#include "lessons/chapters/springs/drawing.h"

namespace spindrift::springs {
namespace {

void drawShares(const Springs& m, Scene& scene) {
  const double total = observable::energyLeft(m) + observable::energyRight(m);
  if (std::isnan(total) || total <= 1e-9) return;
  Canvas canvas(scene, scene.whole());
  const float first = std::clamp(float(observable::energyLeft(m) / total), 0.0F, 1.0F);
  const Box bar = Box::around(scene.stage().at({0.5F, 1}) - Vec2(0, 14), {70, 3});
  canvas.fill({bar.low, bar.at({first, 1})}, rgba(Ink::Height));
  canvas.fill({bar.at({first, 0}), bar.high}, rgba(Ink::Pressure));
  const auto percent = [](float part) { return decimals(100 * part, 0) + '%'; };
  canvas.label({bar.at({0, 0.5F}) - Vec2(8, 0), percent(first), Ink::Height, Align::Right, Face::Numbers});
  canvas.label(
      {bar.at({1, 0.5F}) + Vec2(8, 0), percent(1 - first), Ink::Pressure, Align::Left, Face::Numbers});
  canvas.label({bar.centre() - Vec2(0, 15), say("share of the energy")});
}

}  // namespace

void drawPair(const Springs& m, Scene& scene) {
  // The balls stay beneath the bar of shares.
  const Box area{scene.stage().low, scene.stage().high - Vec2(0, 44)};
  Canvas canvas = chainCanvas(m, scene, area, 100);
  const std::array masses{Vec2(pairX[0], m.chain.height[0]), Vec2(pairX[1], m.chain.height[1])};
  drawHeights(canvas, area);
  drawTrail(canvas, m, 0, masses[0].x, 0, Ink::Height);
  drawTrail(canvas, m, 1, masses[1].x, chainWidth, Ink::Pressure);
  if (m.rule.coupling > 0) canvas.line(masses[0], masses[1], 2.5F, rgba(Ink::Pull));
  drawSprungMass(canvas, masses[0], Ink::Height);
  drawSprungMass(canvas, masses[1], Ink::Pressure);
  canvas.ring(masses[m.picked()], 20, rgba(Ink::Text));
  drawTerms(canvas, m, m.picked(), canvas.nudged(masses[m.picked()], {32, 0}));
  drawShares(m, scene);
}

}  // namespace spindrift::springs
