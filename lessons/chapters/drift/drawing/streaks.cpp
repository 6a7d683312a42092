#include "lessons/chapters/drift/drawing.h"

namespace spindrift::drift {
namespace {

// `streakOf` gives nothing for a line that is not drawn.
Canvas drawLayer(const EasedLines& model, Scene& scene, const StreakStyle& style, StreakLayer layer,
                 auto streakOf) {
  scene.background = rgba(0x020105);
  Canvas canvas(scene, scene.whole(), Mapping::covering(style.view, scene.whole()));
  canvas.takePointer();
  layer.blend = model.streakLook.blend;
  if (!model.streakLook.fade) layer.fadeFrom = -1;
  const Box nearby = canvas.visible().grown(style.length);
  layer.streaks.reserve(model.lines.all.size());
  for (const Line& line : model.lines.all)
    if (const std::optional<Streak> streak = nearby.contains(line.anchor) ? streakOf(line) : std::nullopt)
      layer.streaks.push_back(*streak);
  drawShownField(canvas, model, true);
  canvas.streaks(std::move(layer));
  return canvas;
}

}  // namespace

Canvas drawStreaks(const EasedLines& model, Scene& scene) {
  const StreakStyle style = model.streakStyle();
  return drawLayer(model, scene, style, {},
                   [&](const Line& line) { return std::optional(plainStreak(line, style)); });
}

void drawDrift(const Drift& model, Scene& scene) {
  const StreakStyle style = model.streakStyle();
  const StreakLayer ribbons{
      .fadeFrom = 0.15F, .glow = model.canvas.glow, .glowSigma = style.view.size().x / 80};
  drawLayer(model, scene, style, model.ribbons() ? ribbons : StreakLayer(), [&](const Line& line) {
    const Streak streak = model.streakOf(line, style);
    return model.culls(streak.reach) ? std::nullopt : std::optional(streak);
  });
}

}  // namespace spindrift::drift
