#include <algorithm>
#include <array>

#include "lessons/chapters/particles/drawing.h"

namespace spindrift::particles {
namespace {

// Tall enough to show where recycled drops start again.
constexpr Box showerWorld{{-0.6F, -0.56F}, {0.6F, 0.88F}};
constexpr float titleRoom = 22;

// How a force is drawn. They differ too much in size to share a scale.
struct Style {
  Ink ink;
  float strong;
};
constexpr Style gravityStyle{Ink::Spring, 0.0012F};
constexpr Style nudgeStyle{Ink::Drag, 0.003F};
constexpr Style pushStyle{Ink::Pull, 0.005F};

// A panel for each force, down the right of a wide view or along the bottom of any other.
struct Layout {
  Box main;
  std::array<Box, 3> panels;
  bool wide = false;
};

Layout layoutOf(const Scene& scene) {
  const Box stage = scene.stage();
  Layout layout{scene.whole(), {}, scene.size.x > 1.3F * scene.size.y};
  const Vec2 cell = layout.wide ? Vec2(186, std::min(stage.size().y / 3, 130.0F))
                                : Vec2(std::min((stage.size().x - 20) / 3, 186.0F), 92);
  for (int k = 0; k < 3; ++k) {
    const auto fromMiddle = float(k - 1);
    const Vec2 centre = layout.wide ? Vec2(stage.high.x - cell.x / 2, stage.centre().y - fromMiddle * cell.y)
                                    : Vec2(stage.centre().x + fromMiddle * (cell.x + 10), 10 + cell.y / 2);
    layout.panels[k] = {centre - cell / 2.0F, centre + cell / 2.0F - Vec2(0, titleRoom)};
  }
  if (layout.wide)
    layout.main.high.x -= cell.x + 28;
  else
    layout.main.low.y += cell.y + 16;
  return layout;
}

// In proportion while it is weak, and never longer than `longest` scene units.
void drawForce(Canvas& canvas, Vec2 at, Vec2 force, Style style, float longest, float alpha = 1) {
  const float length = longest * std::tanh(glm::length(force) / style.strong);
  if (length <= 3) return;
  const float width = 1 + longest / 32;
  // The outline lets it show on water.
  canvas.arrow(at, canvas.nudged(at, (length + 2.5F) * unit(force)), width + 1.6F,
               rgba(0x090b10, 0.7F * alpha));
  canvas.arrow(at, canvas.nudged(at, length * unit(force)), width, rgba(style.ink, alpha));
}

// A nudge lasts one frame, too short to see, so its arrow lingers and fades.
void drawNudges(Canvas& canvas, Vec2 at, const Water& m, int i, int frames, float longest) {
  for (int age = 0; age < std::min(frames, m.dice.frame); ++age)
    drawForce(canvas, at, nudgeOn(i, m.rule, {m.dice.seed, m.dice.frame - 1 - age}), nudgeStyle, longest,
              1 - float(age) / float(frames));
}

void drawStreaks(Canvas& canvas, const Water& m) {
  const Box visible = canvas.visible().grown(0.2F);
  for (int i = 0; i < m.particles.size(); ++i) {
    const Vec2 p = m.particles.position[i];
    const Vec2 v = m.particles.velocity[i];
    if (!visible.contains(p) || squared(v) == 0) continue;
    const Vec2 across = 0.6F * m.ball.radius * turnedLeft(unit(v));
    const Rgba colour = rgba(Ink::Speed, std::min(10 * glm::length(v), 0.4F));
    canvas.triangles(std::array{Corner{p - across, colour}, Corner{p + across, colour},
                                Corner{p - 5.0F * v, faded(colour, 0)}});
  }
}

// It veils the place where recycled drops appear.
void drawMist(Canvas& canvas) {
  for (int k = -6; k <= 6; ++k) {
    const auto along = float(k);
    const float radius = 0.26F - 0.003F * along * along;
    canvas.dot({0.125F * along, 0.69F + 0.025F * std::sin(2.4F * along)}, radius * canvas.mapping().scale.y,
               rgba(0x8fa3d0, 0.5F), Shape::Halo);
  }
}

// Gravity is the same for all, so only the picked drop carries its arrow.
void drawPicked(Canvas& canvas, const Water& m) {
  constexpr float longest = 46;
  const Vec2 p = m.particles.position[m.picked()];
  const Box visible = canvas.visible();
  if (!m.recycles && p.y < visible.low.y) {
    const Vec2 foot(visible.centre().x, visible.low.y);
    canvas.arrow(canvas.nudged(foot, {0, 34}), canvas.nudged(foot, {0, 8}), 2, rgba(Ink::Height));
    canvas.label({canvas.nudged(foot, {0, 48}), say("picked drop, at height %1").arg(decimals(p.y, 2)),
                  Ink::Height, Align::Centre, Face::Words, true});
    return;
  }
  canvas.ring(p, 12, rgba(Ink::Text));
  drawForce(canvas, p, gravityOf(m.rule), gravityStyle, longest);
  drawForce(canvas, p, pushOn(p, m.rule, m.pointer), pushStyle, longest);
  drawNudges(canvas, p, m, m.picked(), 12, longest);
}

void drawRain(Canvas& canvas, const Scene& scene, const Water& m) {
  drawOpenWater(canvas, scene, m, 1.25F * thriftyResolution(m));
  drawStreaks(canvas, m);
  if (m.recycles) drawMist(canvas);
  drawPointerRange(canvas, m);
  for (int i = 0; i < m.particles.size(); ++i) {
    if (i == m.picked()) continue;
    const Vec2 p = m.particles.position[i];
    drawForce(canvas, p, pushOn(p, m.rule, m.pointer), pushStyle, 30);
    drawNudges(canvas, p, m, i, 3, 24);
  }
  drawPicked(canvas, m);
}

// Seven drops by three, held still round the origin, and what `drawArrow` shows acting on each.
Canvas drawPanel(Scene& scene, const Box& area, const Caption& name, const QString& note,
                 const auto& drawArrow) {
  constexpr float spacing = 0.095F;
  const float pitch = std::min(area.size().x / 7.6F, area.size().y / 3.6F);
  Canvas panel = framedCanvas(scene, area, Box::around(Vec2(0), area.size() * spacing / (2 * pitch)));
  scene.labels.push_back({area.at({0, 1}) + Vec2(0, 10), name.text, name.ink, Align::Left});
  if (area.size().x > 170) scene.labels.push_back({area.high + Vec2(0, 10), note, Ink::Muted, Align::Right});
  for (int i = 0; i < 21; ++i) {
    const Vec2 at = spacing * Vec2(glm::ivec2(i % 7 - 3, i / 7 - 1));
    drawArrow(panel, at, i, pitch);
    panel.dot(at, 2.6F, rgba(0x3f9bf0));
  }
  return panel;
}

void drawPanels(Scene& scene, const Water& m, const std::array<Box, 3>& areas) {
  drawPanel(scene, areas[0], {say("gravity"), gravityStyle.ink}, say("same for all"),
            [&](Canvas& panel, Vec2 at, int, float longest) {
              drawForce(panel, at, gravityOf(m.rule), gravityStyle, longest);
            });
  drawPanel(
      scene, areas[1], {say("nudge"), nudgeStyle.ink}, say("now and then"),
      [&](Canvas& panel, Vec2 at, int i, float longest) { drawNudges(panel, at, m, i, 12, 1.2F * longest); });
  const Pointer centred{.present = true};
  Canvas last = drawPanel(scene, areas[2], {say("push"), pushStyle.ink}, say("near the pointer"),
                          [&](Canvas& panel, Vec2 at, int, float longest) {
                            drawForce(panel, at, pushOn(at, m.rule, centred), pushStyle, longest);
                          });
  drawCircle(last, Vec2(0), std::sqrt(pointerRangeSquared), rgba(pushStyle.ink, 0.5F));
}

}  // namespace

void drawShower(const Water& water, Scene& scene) {
  const auto [main, panels, wide] = layoutOf(scene);
  Canvas canvas = worldCanvas(water, scene, showerWorld, main, main);
  drawRain(canvas, scene, water);
  drawPanels(scene, water, panels);
  if (wide) scene.aside = Box{panels[2].low, panels[0].high + Vec2(0, titleRoom - 4)};
}

}  // namespace spindrift::particles
