#include "lessons/chapters/further/drawing.h"

namespace spindrift::further {
namespace {

constexpr float titleRoom = 22;

// Side by side or one above the other, whichever makes them larger.
std::pair<Box, Box> panelsIn(const Box& stage, Vec2 world) {
  constexpr float gap = 24;
  const auto fitted = [&](Vec2 room) {
    return world * std::max(std::min(room.x / world.x, (room.y - titleRoom) / world.y), 0.01F);
  };
  const Vec2 beside = fitted({(stage.size().x - gap) / 2, stage.size().y});
  const Vec2 above = fitted({stage.size().x, (stage.size().y - gap) / 2});
  const bool wide = beside.x >= above.x;
  const Vec2 half = (wide ? beside : above) / 2.0F;
  const Vec2 apart = wide ? Vec2(half.x + gap / 2, 0) : Vec2(0, -half.y - (gap + titleRoom) / 2);
  const Vec2 middle = stage.centre() - Vec2(0, titleRoom / 2);
  return {Box::around(middle - apart, half), Box::around(middle + apart, half)};
}

Canvas drawPanel(const DyedFlow& m, const Dye& dye, Scene& scene, const Box& area, const QString& title,
                 Ink ink) {
  // Unlit, since a highlight along an edge would pass for an overshoot.
  Canvas canvas = drawDye(m, dye, scene, area, 0);
  // A lone blob would not show that the whole turntable turns.
  if (m.dyeing.spin > 0) drawClearWater(canvas, m, dye, 90);
  drawBrush(canvas, m);
  scene.labels.push_back({area.at({0, 1}) + Vec2(0, 11), title, ink, Align::Left});
  if (area.size().x > 250)
    scene.labels.push_back({area.high + Vec2(0, 11),
                            say("peak %1").arg(decimals(rangeOf(dye.amount).second, 2)), ink, Align::Right,
                            Face::Numbers});
  return canvas;
}

}  // namespace

void drawBothDyes(const DyedFlow& m, Scene& scene) {
  const auto [first, second] = panelsIn(scene.stage(), m.inside().size());
  Phrase name = m.dyeing.clamp ? "MacCormack" : "MacCormack, unclamped";
  if (m.solver.advection == Advection::SemiLagrangian) name = "semi-Lagrangian too";
  const Mapping plain = drawPanel(m, m.twin, scene, first, say("semi-Lagrangian"), Ink::Height).mapping();
  Canvas chosen = drawPanel(m, m.dye, scene, second, say(name), Ink::Pull);
  chosen.takePointer();
  // Either panel can be painted in.
  scene.toWorld = [plain, other = chosen.mapping(), a = first.centre(), b = second.centre()](Vec2 point) {
    return (glm::distance(point, a) < glm::distance(point, b) ? plain : other).toWorld(point);
  };
}

}  // namespace spindrift::further
