#include <array>

#include "lessons/metal/drawing.h"
#include "lessons/metal/recipes.h"

namespace spindrift::metal {
namespace {

// clang-format off
//> orbit
// A third of a turn apart at first. Their orbits differ in size and
// speed, so the pattern takes a long time to come round again.
Vec2 highlightCentre(int which, float seconds) {
  const auto n = float(which);
  const float orbit = 115 - 25 * n;
  const float angle = (0.3F + 0.07F * n) * seconds + n * 2 * pi / 3;
  return world.centre() + orbit * direction(angle);
}
//<
// clang-format on

void draw(const Metal& m, Scene& scene) {
  static const std::array alloys{Rgb(1), Rgb(0.45, 0.78, 1.15), Rgb(1.15, 0.68, 0.5), Rgb(1.2, 0.85, 0.33)};
  const float seconds = float(m.frame) / framesPerSecond;
  std::vector<Uniform> uniforms = greyUniforms(m);
  uniforms.insert(uniforms.end(), {{"reflectivity", m.look.reflectivity},
                                   {"relief", m.look.relief},
                                   {"highlights", m.look.highlights},
                                   {"alloy", alloys[static_cast<std::size_t>(m.look.alloy)]},
                                   {"lamp0", highlightCentre(0, seconds)},
                                   {"lamp1", highlightCentre(1, seconds)},
                                   {"lamp2", highlightCentre(2, seconds)},
                                   // The room sways, so that the metal gleams even at rest.
                                   {"up", direction(1.85F + 0.3F * std::sin(0.25F * seconds))}});
  Canvas canvas = sheetCanvas(m, scene);
  paintSheet(canvas, m, "metal_chrome.frag", std::move(uniforms));
  drawStandIn(canvas, m);
  if (m.look.diagram) drawSprings(canvas, m);
}

void addParameters(MetalRecipe& r) {
  const auto view = [&](Parameter parameter, auto member) {
    parameter.scope = Scope::View;
    r.parameter(std::move(parameter), &Metal::look, member);
  };
  view({.id = "reflectivity",
        .label = "Reflectivity",
        .help = "From matt paint at 0 to a mirror at 1.",
        .initial = 0.95,
        .ink = Ink::Pressure},
       &Look::reflectivity);
  view({.id = "highlights",
        .label = "Highlights",
        .help = "The brightness of the three orbiting highlights.",
        .initial = 1,
        .max = 3,
        .ink = Ink::Speed},
       &Look::highlights);
  view({.id = "relief",
        .label = "Relief",
        .help = "How far the normals tilt. At 0 the sheet is lit as if it were flat.",
        .initial = 1,
        .max = 2},
       &Look::relief);
  view({.id = "smoothing",
        .label = "Smoothing",
        .help = "The width to which each point's spike is blunted, for the height that gives the normals.",
        .initial = 44,
        .min = 10,
        .max = 60},
       &Look::smoothing);
  view({.id = "alloy",
        .label = "Colour",
        .help = "Only the colour. The presets change the motion to match.",
        .choices = {{"silver", "Silver"}, {"blue", "Blue"}, {"copper", "Copper"}, {"gold", "Gold"}}},
       &Look::alloy);
}

Preset liquid(const char* id, Phrase label, const char* alloy, const char* spring, const char* viscosity,
              const char* relief = "1") {
  return {id, label, {{"alloy", alloy}, {"spring", spring}, {"viscosity", viscosity}, {"relief", relief}}};
}

}  // namespace

MetalRecipe highlights() {
  MetalRecipe r = colour();
  r.become("metal/highlights", "Give it something to reflect, and it turns to mercury.");
  addParameters(r);
  r.defaults({{"spring", 0.006}, {"viscosity", 3}, {"radius", 13.5}, {"gain", 3}, {"tint", 8}});
  r.featured = {"reflectivity", "highlights", "spring", "viscosity"};
  r.presets = {
      liquid("water", "Water", "blue", "0.015", "1"), liquid("mercury", "Mercury", "silver", "0.006", "3"),
      liquid("molten", "Molten", "copper", "0.004", "7"), liquid("honey", "Honey", "gold", "0.003", "18"),
      liquid("classic", "Classic", "silver", "0.01", "4", "0")};
  r.drawingCode = {{"shine", {{"resources/shaders/metal_chrome.frag", "shine"}}},
                   {"orbit", {{"lessons/metal/highlights.cpp", "orbit"}}},
                   {"room", {{"resources/shaders/metal_chrome.frag", "room"}}},
                   {"normals", {{"resources/shaders/metal_sum.frag", "sum"}}}};
  r.newCode = "shine";
  r.profile = {};
  r.draw = draw;
  r.openingFrame = 140;
  r.without = {"no highlights", {}, true};
  return r;
}

}  // namespace spindrift::metal
