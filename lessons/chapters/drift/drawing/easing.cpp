#include "lessons/chapters/drift/drawing.h"

namespace spindrift::drift {
namespace {

Vec2 pickedTarget(const EasedLines& m) {
  return flowUnder(m.pickedLine(), m.fluid.velocity, m.easing.sampling);
}

// Blue lines over the orange ones that they are chasing, which show only where the two differ.
void drawEasedLines(Canvas& field, const EasedLines& m) {
  // Lines that would stand under two pixels apart are thinned out: nobody could tell them apart.
  const int stride = int(std::ceil(2 / std::max(m.lineSpacing * field.mapping().scale.x, 0.1F)));
  const int across = m.lines.layout.across;
  StreakStyle style = m.streakStyle();
  style.thickness *= float(stride);
  StreakLayer flow{.blend = Blend::Normal, .fadeFrom = -1};
  StreakLayer eased = flow;
  for (int k = 0; k < sizeOf(m.lines.all); ++k) {
    if (k % across % stride != 0 || k / across % stride != 0) continue;
    const Line& line = m.lines.all[k];
    Line uneased = line;
    uneased.eased = flowUnder(line, m.fluid.velocity, m.easing.sampling);
    const float gap = glm::distance(uneased.eased, line.eased) / style.reference;
    if (const float lag = glm::smoothstep(0.06F, 0.3F, gap); lag > 0)
      flow.streaks.push_back({line.anchor, plainReach(uneased, style), 0.8F * style.thickness,
                              Rgb(rgba(Ink::Spring)), 0.9F * lag});
    const Vec2 reach = plainReach(line, style);
    const float speed = glm::length(reach) / style.length;
    eased.streaks.push_back({line.anchor, reach, (0.8F + 0.7F * speed) * style.thickness,
                             glm::mix(Rgb(rgba(0x2f6dff)), Rgb(rgba(0xb5e2ff)), speed), 0.85F, 1});
  }
  field.streaks(std::move(flow));
  field.streaks(std::move(eased));
}

}  // namespace

void drawEasing(const EasedLines& m, Scene& scene) {
  const Panels panels = panelsOf(m, scene);
  const Mapping mapping = Mapping::containing(m.inside(), panels.field);
  Canvas field(scene, {mapping.toScene(m.inside().low), mapping.toScene(m.inside().high)}, mapping);
  field.takePointer();
  if (m.look.shown == Shown::Nothing) drawSpeedGlow(field, m.fluid.velocity, m.look.reference, true);
  drawShownField(field, m, true);
  drawEasedLines(field, m);

  const Line& line = m.pickedLine();
  Canvas lens = lensCanvas(scene, field, panels.aside, glm::floor(line.anchor) + 0.5F, 3);
  drawArrows(lens, m.fluid.velocity, m.look.reference, Ink::Muted);
  lens.fill(lens.visible(), rgba(0x10141d, 0.5F));
  if (m.easing.sampling == Sampling::Bilinear)
    drawWeights(lens, m.fluid.velocity.x, line.anchor);
  else
    lens.frame(cellBox(nearestCell(m.fluid.velocity.x, line.anchor)), 2, rgba(Ink::Pull));
  const float scale =
      1.1F / std::max({glm::length(line.eased), glm::length(pickedTarget(m)), m.look.reference / 4});
  lens.line(line.anchor, line.anchor + scale * line.eased, 7, rgba(Ink::Height));
  lens.arrow(line.anchor, line.anchor + scale * pickedTarget(m), 2.2F, rgba(Ink::Spring));
  lens.bead(line.anchor, 4, rgba(Ink::Text));
  drawCaptions(scene, panels.aside,
               {{say("flow %1").arg(vectorText(pickedTarget(m))), Ink::Spring},
                {say("line %1").arg(vectorText(line.eased)), Ink::Height}});
}

}  // namespace spindrift::drift
