#include "lessons/chapters/metal/drawing.h"

namespace spindrift::metal {

void drawField(const Metal& m, Scene& scene) {
  const auto [area, graphArea] = sectionPanels(scene.whole());
  Canvas canvas(scene, area, Mapping::containing(world, {area.low + 6.0F, area.high - Vec2(6, 30)}));
  canvas.takePointer();
  paintField(canvas, m, canvas.visible(), "metal_heat.frag",
             {{"cold", Rgb(cold)}, {"cool", Rgb(cool)}, {"warm", Rgb(warm)}, {"hot", Rgb(hot)}});
  canvas.frame(world, 1, rgba(Ink::Muted, 0.3F));
  if (m.look.diagram)
    for (const Xy ball : m.balls.position) {
      canvas.ring(ball, float(m.balls.radius) * canvas.mapping().scale.x, rgba(0x7d8498, 0.85F));
      canvas.dot(ball, 3, faded(cold, 0.8F));
    }
  const Xy probe = m.probe();
  Canvas graph = drawSection(m, scene, graphArea, canvas, probe.y);
  graph.label({.position = graph.nudged(graph.visible().high, {-10, -12}),
               .text = say("field along the dashed line"),
               .ink = Ink::Height,
               .align = Align::Right,
               .backed = true});
  graph.bead({probe.x, fieldAt(m.balls, probe)}, 4, rgba(Ink::Height));
  drawProbe(canvas, m);
}

std::vector<Vec2> crossSection(const Metal& m) {
  std::vector<Vec2> curve = fieldAlong(m.balls, m.probe().y, 0, worldWidth);
  for (Vec2& point : curve) point.y = std::min(point.y, 10.0F);
  return curve;
}

}  // namespace spindrift::metal
