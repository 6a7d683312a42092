#include "lessons/pool/recipes.h"

namespace spindrift::pool {
namespace {

void offerSwitches(PoolRecipe& r) {
  r.parameter({.id = "surface",
               .label = "Surface",
               .help = "Draws the wires, or the triangles between them. Key 2.",
               .initial = int(Surface::Solid),
               .choices = {{"wire", "Wire"}, {"solid", "Solid"}},
               .scope = Scope::View},
              &Pool::look, &Look::surface);
  r.parameter({.id = "lighting",
               .label = "Lighting",
               .help = "Shades each pixel by the way that the surface faces. Key 3.",
               .initial = 1,
               .scope = Scope::View},
              &Pool::look, &Look::lighting);
  r.parameter({.id = "hairs",
               .label = "Show normals",
               .help = "Draws some of the normals as hairs.",
               .initial = 1,
               .scope = Scope::View,
               .ink = Ink::Potential},
              &Pool::look, &Look::hairs);
  r.parameter(
      {.id = "normals",
       .label = "Normals",
       .help = "Two classic mistakes: keeping those of the flat pool, and crossing in the wrong order.",
       .choices = {{"fresh", "Fresh"}, {"stale", "Stale"}, {"swapped", "Swapped"}},
       .scope = Scope::View},
      &Pool::look, &Look::normals);
  offerToggle(r, {'2', "Solid", "surface"}, [](const Pool& m) { return m.look.surface == Surface::Solid; });
  offerToggle(r, {'3', "Lighting", "lighting"}, [](const Pool& m) { return m.look.lighting; });
}

void offerSun(PoolRecipe& r) {
  r.parameter({.id = "sun_height",
               .label = "Sun's height",
               .help = "In degrees above the horizon.",
               .initial = 35,
               .min = 5,
               .max = 90,
               .scope = Scope::View,
               .ink = Ink::Spring},
              &Pool::look, &Look::sunHeight);
  r.parameter({.id = "sun_bearing",
               .label = "Sun's bearing",
               .help = "In degrees to the left of north.",
               .initial = -55,
               .min = -180,
               .max = 180,
               .scope = Scope::View,
               .ink = Ink::Spring},
              &Pool::look, &Look::sunBearing);
}

}  // namespace

PoolRecipe lighting() {
  PoolRecipe r = weight();
  r.become("pool/lighting", "Which way each point faces decides how bright it is.");
  r.hint = "Click to poke  ·  Shift-click to move the arrows  ·  Right-drag to orbit";
  offerSwitches(r);
  offerSun(r);
  sizeByDefault(r, {72, 72}, {46, 22});
  r.defaults({{"region", int(Region::None)},
              {"tool", int(Tool::Poke)},
              {"exciters", 2},
              {"exciters_at", 0.35},
              {"exciters_span", 0.4},
              {"frequency", 0.14},
              {"friction", 0.012},
              {"rim", int(Rim::Fixed)},
              {"turn", 15},
              {"spacing", 0.042},
              {"amplitude", 0.25},
              {"tilt", 32}});
  r.featured = {"surface", "lighting", "hairs", "sun_height", "sun_bearing"};
  const auto sun = [](const char* id, Phrase label, const char* height, const char* bearing) {
    return Preset{id, label, {{"sun_height", height}, {"sun_bearing", bearing}, {"lighting", "on"}}};
  };
  r.presets = {sun("morning", "Morning", "35", "-55"), sun("noon", "Noon", "90", "0"),
               sun("sunset", "Sunset", "10", "15"),
               classic({{"exciters", "2"}, {"frequency", "0.2"}, {"release", "425"}, {"hairs", "off"}})};
  r.drawingCode = {{"normal", {{"core/pool/look.h", "normal"}}},
                   {"light", {{"resources/shaders/pool_light.glsl", "light"}}}};
  r.newCode = "normal";
  r.openingFrame = 220;
  r.without = {"no lighting", {{"lighting", "off"}, {"hairs", "off"}}};
  r.traceAlso("normal", [](const Pool& m, Traced trace) {
    normalAt(m.sheet, m.watched().i, m.watched().j, m.rule.rim, m.look.spacing, trace);
  });
  return r;
}

}  // namespace spindrift::pool
