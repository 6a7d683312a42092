#include "lessons/chapters/springs/drawing.h"

namespace spindrift::springs {

void drawFriction(const Springs& m, Scene& scene) {
  const float range = std::max(118.0F, trailRange(m));
  Canvas canvas = chainCanvas(m, scene, scene.stage(), m.rule.friction < 0.01 ? swingRange(m, range) : range);
  const Vec2 mass(frictionX, m.chain.height[0]);
  // The syrup that the mass moves through: the more friction, the thicker it looks.
  const float thickness = 0.42F * std::sqrt(float(m.rule.friction));
  const Box jar{canvas.nudged({mass.x, canvas.visible().low.y}, {-62, 9}),
                canvas.nudged({mass.x, canvas.visible().high.y}, {62, -40})};
  canvas.fill(jar, rgba(Ink::Drag, 1.6F * thickness), rgba(Ink::Drag, 0.6F * thickness));
  canvas.path(std::array{jar.at({0, 1}), jar.low, jar.at({1, 0}), jar.high}, 1.5F, rgba(Ink::Faint));
  drawHeights(canvas, scene.stage());
  drawTrail(canvas, m, 0, mass.x, 0, Ink::Height);
  drawSprungMass(canvas, mass, Ink::Height);
  drawTerms(canvas, m, 0, canvas.nudged(mass, {30, 0}));
}

}  // namespace spindrift::springs
