#include "lessons/chapters/drift/drawing.h"

namespace spindrift::drift {
namespace {

// A small picture of the grid with its title above it.
Canvas inset(const Flow& m, Scene& scene, const Box& area, const QString& title, Ink ink) {
  Canvas canvas = gridCanvas(m, scene, {area.low, area.high - Vec2(0, 16)});
  const Box inside = m.fluid.velocity.x.inside();
  canvas.frame(inside, 1, rgba(Ink::Faint));
  scene.labels.push_back(
      {canvas.mapping().toScene(inside.at({0, 1})) + Vec2(0, 11), title, ink, Align::Left});
  return canvas;
}

// With a floor, or the rounding errors of a finished projection would be painted at full strength.
float scaleFor(const Grid& grid) {
  return std::max(1.5F * rmsOf(grid), 0.01F);
}

QString fieldTitle(const Flow& m) {
  if (m.fluid.solving) return say("still solving for the pressure");
  return m.phases.project || m.phases.reproject ? say("kept: the flow minus ∇p") : say("kept: everything");
}

// What the first projection of this frame was given, and the part of it that it took away.
void drawSplit(const Flow& m, Scene& scene, const Box& aside) {
  const bool wide = aside.size().x > aside.size().y;
  const Box first = wide ? Box{aside.low, aside.at({0.5F, 1})} : Box{aside.at({0, 0.5F}), aside.high};
  const Box second = wide ? Box{aside.at({0.5F, 0}), aside.high} : Box{aside.low, aside.at({1, 0.5F})};
  const bool projected = m.phases.project && m.split.kept.columns() > 0 && !m.fluid.solving;
  const Velocity& before = projected ? m.split.before : m.fluid.velocity;

  const Grid divergence = smoothedDivergence(before);
  Canvas given = inset(m, scene, first, say("before: sources and sinks"), Ink::Divergence);
  drawSigned(given, divergence, scaleFor(divergence), Ink::Divergence, Ink::Height);
  drawArrows(given, before, m.look.reference, Ink::Text);
  if (!projected) {
    inset(m, scene, second,
          say(m.phases.project || !m.phases.reproject ? "removed: nothing" : "only the second one runs"),
          Ink::Pressure);
    return;
  }
  Velocity removed(m.columns, m.rows);
  for (int j = 1; j <= m.rows; ++j)
    for (int i = 1; i <= m.columns; ++i) removed.set(i, j, before.at(i, j) - m.split.kept.at(i, j));
  // A frame's share is small once the flow is steady, so it is magnified by a power of two.
  const double typical = std::max(2.5 * std::sqrt(2 * meanEnergy(removed)), 1e-3);
  const auto times = float(std::exp2(std::max(std::floor(std::log2(m.look.reference / typical)), 0.0)));
  Canvas taken =
      inset(m, scene, second, say("removed: ∇p, drawn ×%1").arg(decimals(times, 0)), Ink::Pressure);
  drawSigned(taken, m.split.pressure, scaleFor(m.split.pressure), Ink::Pressure, Ink::Pull);
  drawArrows(taken, removed, m.look.reference / times, Ink::Text);
}

}  // namespace

void drawProjection(const Flow& m, Scene& scene) {
  const Panels panels = panelsOf(m, scene);
  Canvas field = inset(m, scene, panels.field, fieldTitle(m), Ink::Speed);
  field.takePointer();
  if (m.look.shown == Shown::Curl && !m.fluid.solving) {
    const Grid curl = measured(m.fluid.velocity, curlAt);
    drawSigned(field, curl, scaleFor(curl), Ink::Drag, Ink::Pull, 0.75F);
  } else {
    drawShownField(field, m);
  }
  drawArrows(field, m.fluid.velocity, m.look.reference, Ink::Text);
  field.ring(Vec2(m.pickedCell()), 9, rgba(Ink::Text));
  drawSplit(m, scene, panels.aside);
}

}  // namespace spindrift::drift
