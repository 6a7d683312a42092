#include "lessons/drift/drawing.h"
#include "lessons/drift/recipes.h"

namespace spindrift::drift {
namespace {

Vec2 pickedTarget(const Drift& m) {
  return flowUnder(m.pickedLine(), m.fluid.velocity, m.easing.sampling);
}

// Blue lines over the orange ones that they are chasing, which show only where the two differ.
void drawEasedLines(Canvas& field, const Drift& m) {
  const StreakStyle style = m.streakStyle();
  StreakLayer flow{.blend = Blend::Normal, .fadeFrom = -1};
  StreakLayer eased = flow;
  for (const Line& line : m.lines.all) {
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

void draw(const Drift& m, Scene& scene) {
  const Panels panels = panelsOf(m, scene);
  const Mapping mapping = Mapping::containing(m.view(), panels.field);
  Canvas field(scene, {mapping.toScene(m.view().low), mapping.toScene(m.view().high)}, mapping);
  field.takePointer();
  if (m.look.shown == Shown::Nothing) drawSpeedGlow(field, m.fluid.velocity, m.look.reference, true);
  drawShownField(field, m);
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

void addParameters(DriftRecipe& r) {
  r.parameter({.id = "rate",
               .label = "Easing rate",
               .help = "How quickly a line catches up with the flow, per second.",
               .initial = 1.5,
               .min = 0.1,
               .max = 600,
               .logFrom = 0.1,
               .ink = Ink::Height},
              &Drift::easing, &Easing::rate);
  r.parameter({.id = "sampling",
               .label = "Sampling",
               .help = "A line blends the four cells around it, or reads only the nearest.",
               .choices = {{"bilinear", "Bilinear"}, {"nearest", "Nearest"}}},
              &Drift::easing, &Easing::sampling);
  r.parameter({.id = "ease",
               .label = "Ease the",
               .help = "Easing the angle sends lines the long way round at ±180°.",
               .choices = {{"vector", "Vector"}, {"angle", "Angle"}}},
              &Drift::eased);
  r.parameter({.id = "ease_every",
               .label = "Ease every",
               .help = "Eases only once in this many frames, with a longer Δt, as a slower machine would.",
               .initial = 1,
               .min = 1,
               .max = 30},
              &Drift::easeEvery);
  r.parameter({.id = "line_spacing",
               .label = "Line spacing",
               .help = "In cells.",
               .initial = 0.7,
               .min = 0.4,
               .max = 4,
               .logFrom = 0.4},
              &Drift::lineSpacing);
  r.parameter({.id = "length",
               .label = "Length",
               .help = "Of a line at the reference speed, in cells.",
               .initial = 1.8,
               .min = 0.1,
               .max = 12,
               .logFrom = 0.1,
               .scope = Scope::Probe},
              &Drift::look, &DriftLook::length);
}

void addEasePhases(DriftRecipe& r) {
  const auto due = [](Eased eased) {
    return [=](const Drift& m) { return onceIf(!m.ribbons() && m.eased == eased); };
  };
  const auto with = [](auto ease) {
    return [=](Drift& m, Turn, auto trace) {
      if ((m.steps + 1) % m.easeEvery == 0)
        ease(m.lines, m.fluid.velocity, m.easing, float(m.easeEvery) / framesPerSecond,
             trace.watching({m.pickedLineIndex()}));
    };
  };
  const Diagram diagram{
      Diagram::Kind::Weights,
      "Sampled, then eased",
      {},
      {{"target", "flow", Ink::Spring}, {"share", "share of the gap"}, {"line.eased", "line", Ink::Height}}};
  const SnippetName bilinear{"core/math/grid.h", "bilinear"};
  r.phase({"ease", {fluidCode("lines", "ease"), bilinear}, {diagram}},
          with([](auto&&... all) { easeVectors(all...); }), due(Eased::Vector));
  r.phase({"ease-angles", {fluidCode("lines", "ease-angles"), bilinear}, {diagram}},
          with([](auto&&... all) { easeAngles(all...); }), due(Eased::Angle));
}

}  // namespace

DriftRecipe easing() {
  DriftRecipe r = projection();
  r.become("drift/easing", "Lines sample the flow, and follow it gently.");
  r.hint = "Drag to stir  ·  Shift-click to plot a line";
  r.blank.stage = Stage::EasedLines;
  addParameters(r);
  r.defaults({{"show", 0}, {"reference", 7}, {"pick", 22 * 54 + 28}});
  r.featured = {"rate", "sampling", "ease", "length"};
  r.presets = {{"dreamy", "Dreamy", {{"rate", "0.4"}}},
               {"classic", "Classic", {{"rate", "1.5"}, {"reference", "20"}}},
               {"instant", "Instant", {{"rate", "600"}}}};
  useWholeSolver(r, false);
  addEasePhases(r);
  r.drawingCode = {{"length", {fluidCode("streaks", "plain-reach")}}};
  r.newCode = "ease";
  r.observable({"height", "tip above anchor", Ink::Height},
               [](const Drift& m) { return reachOf(m, m.pickedLine(), m.streakStyle()).y; });
  r.observable({"speed", "line's speed", Ink::Speed},
               [](const Drift& m) { return glm::length(m.pickedLine().eased); });
  r.observable({"target", "without easing", Ink::Spring}, [](const Drift& m) {
    Line uneased = m.pickedLine();
    uneased.eased = pickedTarget(m);
    return reachOf(m, uneased, m.streakStyle()).y;
  });
  r.plots[0].series = {"height", "target"};
  r.profile = {};
  r.pickAt = [](const Drift& m, Vec2 at) { return m.lines.layout.nearest(at); };
  r.pickName = [](const Drift& m) { return say("line %1").arg(m.pickedLineIndex()); };
  r.draw = draw;
  r.openingFrame = 500;
  r.without = {"no easing", {{"rate", "600"}}};
  return r;
}

}  // namespace spindrift::drift
