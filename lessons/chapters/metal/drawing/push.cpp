#include "lessons/chapters/metal/drawing.h"

namespace spindrift::metal {
namespace {

void drawPush(Canvas& canvas, const Metal& m, Xy finger) {
  const float reach = float(m.push.reach) * canvas.mapping().scale.x;
  canvas.dot(finger, reach, rgba(Ink::Pull, 0.4F), Shape::Halo);
  canvas.ring(finger, reach, rgba(Ink::Pull));
  for (const Xy point : m.balls.position) {
    // The root keeps the weak pushes near the rim long enough to see.
    const Vec2 gained = pushOn(point, finger, m.push);
    const float size = 34 * std::sqrt(glm::length(gained));
    if (size > 0) canvas.arrow(point, canvas.nudged(point, size * unit(gained)), 2, rgba(Ink::Pull));
  }
}

}  // namespace

void drawPushed(const Metal& m, Scene& scene) {
  Canvas canvas = sheetCanvas(m, scene);
  paintSheet(canvas, m, "metal_plain.frag");
  drawStandIn(canvas, m);
  if (!m.look.diagram) return;
  drawSprings(canvas, m);
  if (const auto finger = m.finger()) drawPush(canvas, m, *finger);
  drawKey(canvas,
          {{say("plotted point"), Ink::Height}, {say("spring"), Ink::Spring}, {say("push"), Ink::Pull}});
}

}  // namespace spindrift::metal
