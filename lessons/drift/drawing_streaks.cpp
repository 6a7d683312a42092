#include "lessons/drift/drawing.h"

namespace spindrift::drift {

bool isCulled(const Drift& model, Vec2 reach) {
  return glm::length(reach) < model.look.cull * model.cellsPerPixel();
}

Vec2 reachOf(const Drift& model, const Line& line, const StreakStyle& style) {
  return model.ribbons() ? ribbonReach(line, style) : plainReach(line, style);
}

Canvas drawStreaks(const Drift& model, Scene& scene, const Box& area) {
  scene.background = rgba(0x020105);
  const StreakStyle style = model.streakStyle();
  Canvas canvas(scene, area, Mapping::covering(style.view, area));
  canvas.takePointer();
  StreakLayer layer{.blend = model.look.blend,
                    .fadeFrom = model.ribbons() ? 0.15F : 0,
                    .glow = model.ribbons() ? model.look.glow : 0,
                    .glowSigma = style.view.size().x / 80};
  if (!model.look.fade) layer.fadeFrom = -1;
  const Box nearby = canvas.visible().grown(style.length);
  layer.streaks.reserve(model.lines.all.size());
  for (const Line& line : model.lines.all) {
    if (!nearby.contains(line.anchor)) continue;
    const Streak streak = model.ribbons() ? ribbonStreak(line, style) : plainStreak(line, style);
    if (!isCulled(model, streak.reach)) layer.streaks.push_back(streak);
  }
  drawShownField(canvas, model);
  canvas.streaks(std::move(layer));
  return canvas;
}

}  // namespace spindrift::drift
