#include <algorithm>

#include "lessons/metal/drawing.h"
#include "lessons/metal/recipes.h"

namespace spindrift::metal {
namespace {

// Midway between two rows of rest places, where the field is at its lowest.
double sectionHeight(const Metal& m) {
  return worldCentre.y + m.lattice.spacing * (m.lattice.pattern == Pattern::Square ? 0.5 : std::sqrt(3) / 6);
}

void draw(const Metal& m, Scene& scene) {
  Canvas canvas = sheetCanvas(m, scene, sectionPanels(scene).picture);
  paintSheet(canvas, m, "metal_colour.frag", greyUniforms(m));
  drawStandIn(canvas, m);
  if (m.look.diagram) drawSprings(canvas, m);
  Canvas graph = drawSection(m, scene, canvas, sectionHeight(m));
  const Box shown = graph.visible();
  const float full = float(m.balls.threshold) + 1 / m.look.gain;
  graph.line({shown.low.x, full}, {shown.high.x, full}, 1.2F, rgba(Ink::Pressure));
  // Clear of the threshold's own label, however close the two lines come.
  graph.label({.position = graph.nudged({shown.low.x, std::min(full, 0.9F * shown.high.y)}, {80, 0}),
               .text = full < shown.high.y ? say("white") : say("white: at %1").arg(decimals(full, 1)),
               .ink = Ink::Pressure,
               .align = Align::Left,
               .backed = true});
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
  r.draw = draw;
  r.openingFrame = 170;
  r.without = {"no colour", {}, true};
  return r;
}

}  // namespace spindrift::metal
