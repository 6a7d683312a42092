#include <algorithm>

#include "lessons/metal/drawing.h"
#include "lessons/metal/recipes.h"

namespace spindrift::metal {
namespace {

// Midway between two rows of rest places, where the field is at its lowest.
double sectionHeight(const Metal& m) {
  return worldCentre.y + m.lattice.spacing * (m.lattice.pattern == Pattern::Square ? 0.5 : std::sqrt(3) / 6);
}

std::vector<Vec2> greyAlongSection(const Metal& m) {
  std::vector<Vec2> curve = fieldAlong(m.balls, sectionHeight(m), 0, worldWidth);
  for (Vec2& point : curve) {
    const float excess = point.y - float(m.balls.threshold);
    point.y = excess > 0 ? 150 + 105 * std::min(m.look.gain * excess, 1.0F) : 0;
  }
  return curve;
}

void drawWhiteLine(Canvas& graph, float white) {
  const Box shown = graph.visible();
  graph.line({shown.low.x, white}, {shown.high.x, white}, 1.2F, rgba(Ink::Pressure));
  const Vec2 above = graph.nudged({shown.low.x, white}, {8, 10});
  graph.label({.position = {above.x, std::min(above.y, graph.nudged(shown.high, {0, -11}).y)},
               .text = white < shown.high.y ? say("white") : say("white: at %1").arg(decimals(white, 1)),
               .ink = Ink::Pressure,
               .align = Align::Left,
               .backed = true});
}

// The field on the left, where there is room for it, and on the right the grey that is made of it.
void draw(const Metal& m, Scene& scene) {
  const float split = scene.size.x > 1.5F * scene.size.y ? std::floor(scene.size.x / 2) : 0;
  const SectionPanels panels = sectionPanels({{split, 0}, scene.size});
  Canvas canvas = sheetCanvas(m, scene, panels.picture);
  const Box region = glowingRegion(m.balls, canvas.visible());
  sumField(canvas, m, region);
  if (split > 0) drawRelief(m, scene, {Vec2(0), {split, scene.size.y}}, canvas, region);
  paintSummed(canvas, m, region, "metal_colour.frag", greyUniforms(m));
  drawStandIn(canvas, m);
  if (m.look.diagram) drawSprings(canvas, m);
  Canvas graph = drawSection(m, scene, panels.graph, canvas, sectionHeight(m), whiteField(m));
  drawWhiteLine(graph, whiteField(m));
}

}  // namespace

MetalRecipe colour() {
  MetalRecipe r = push();
  r.become("metal/colour", "Turn the field into a grey, without giving the grid away.");
  r.parameter({.id = "gain",
               .label = "Gain",
               .help = "Scales the field's excess over the threshold, before it is clamped to 0…1.",
               .initial = 2,
               .min = 0.05,
               .max = 20,
               .logFrom = 0.05,
               .scope = Scope::View,
               .ink = Ink::Pressure},
              &Metal::look, &Look::gain);
  r.parameter({.id = "tint",
               .label = "Tint",
               .help = "The largest bias of red and blue, in levels out of 255.",
               .initial = 24,
               .max = 100,
               .logFrom = 2,
               .scope = Scope::View,
               .ink = Ink::Speed},
              &Metal::look, &Look::tint);
  r.defaults({{"diagram", 0}});
  r.featured = {"gain", "tint", "threshold", "diagram", "autoplay"};
  const auto paint = [](const char* id, Phrase label, const char* gain, const char* tint) {
    return Preset{id, label, {{"gain", gain}, {"tint", tint}}};
  };
  r.presets = {paint("dots", "Polka dots", "0.15", "0"), paint("classic", "Classic", "2", "24"),
               paint("paper", "Paper", "20", "0"), paint("heated", "Heated", "2", "80")};
  r.drawingCode = {{"grey", {{"resources/shaders/metal_grey.glsl", "grey"}}}};
  r.newCode = "grey";
  r.plots.push_back({{}, {"profile"}});
  r.profile = greyAlongSection;
  r.profileTitle = "Grey along the dashed line";
  r.draw = draw;
  r.openingFrame = 140;
  r.without = {"no colour", {}, true};
  return r;
}

}  // namespace spindrift::metal
