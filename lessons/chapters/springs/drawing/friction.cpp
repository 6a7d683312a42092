#include "lessons/chapters/springs/drawing.h"

namespace spindrift::springs {

namespace {

// The height of each turning point, while they are far enough apart to be read.
void drawTurns(Canvas& canvas, const Springs& m) {
  constexpr float room = 24;
  float lastX = canvas.nudged({frictionX, 0}, {-12, 0}).x;
  for (int age = 1; age + 1 < m.trail.size(); ++age) {
    const Vec2 turn = trailPlace(m, 0, age, frictionX, 0);
    const bool turns = (turn.y - m.trail.ago(age - 1).x) * (turn.y - m.trail.ago(age + 1).x) > 0;
    if (!turns || std::abs(turn.y) < 1 || std::abs(turn.y) >= 1000) continue;
    canvas.dot(turn, 3, rgba(Ink::Height));
    if ((lastX - turn.x) * canvas.mapping().scale.x < room || turn.x < 0.1F * chainWidth) continue;
    canvas.label({canvas.nudged(turn, {0, 12 * glm::sign(turn.y)}), decimals(turn.y, 0), Ink::Height,
                  Align::Centre, Face::Numbers, true});
    lastX = turn.x;
  }
}

}  // namespace

void drawFriction(const Springs& m, Scene& scene) {
  const float range = std::max(118.0F, trailRange(m));
  Canvas canvas = chainCanvas(m, scene, scene.stage(), m.rule.friction < 0.01 ? swingRange(m, range) : range);
  const Vec2 mass(frictionX, m.chain.height[0]);
  // The syrup that the mass moves through: the more friction, the thicker it looks.
  const float thickness = 0.34F * std::pow(float(m.rule.friction), 0.27F);
  const Box jar{canvas.nudged({mass.x, canvas.visible().low.y}, {-62, 9}),
                canvas.nudged({mass.x, canvas.visible().high.y}, {62, -40})};
  const Box syrup{jar.low, canvas.nudged(jar.high, {0, -12})};
  canvas.fill(syrup, rgba(Ink::Drag, 1.6F * thickness), rgba(Ink::Drag, 0.6F * thickness));
  canvas.line(syrup.at({0, 1}), syrup.high, 2, rgba(Ink::Drag, std::min(4 * thickness, 1.0F)));
  canvas.path(std::array{jar.at({0, 1}), jar.low, jar.at({1, 0}), jar.high}, 2.5F, rgba(Ink::Muted));
  drawHeights(canvas, scene.stage());
  drawTrail(canvas, m, 0, mass.x, 0, Ink::Height);
  drawTurns(canvas, m);
  drawSprungMass(canvas, mass, Ink::Height);
  drawTerms(canvas, m, 0, canvas.nudged(mass, {30, 0}));
}

}  // namespace spindrift::springs
