#include "lessons/pool/drawing.h"
#include "lessons/pool/recipes.h"

namespace spindrift::pool {
namespace {

void offerShape(PoolRecipe& r) {
  Parameter count{.min = 8, .max = 512, .logFrom = 8};
  count.id = "columns";
  count.label = "Columns";
  count.help = "How many points there are from west to east.";
  r.parameter(count, &Pool::columns);
  count.id = "rows";
  count.label = "Rows";
  count.help = "How many points there are from south to north.";
  r.parameter(count, &Pool::rows);
  r.parameter({.id = "spacing",
               .label = "Spacing",
               .help = "How far apart the points are drawn. The rule never sees it.",
               .initial = 0.3,
               .min = 0.01,
               .max = 1,
               .logFrom = 0.01,
               .scope = Scope::View},
              &Pool::look, &Look::spacing);
}

void offerRule(PoolRecipe& r) {
  r.parameter({.id = "coupling",
               .label = "Coupling",
               .help = "c: how hard a point is pulled towards each neighbour's height.",
               .initial = 0.08,
               .max = 1.2,
               .logFrom = 1e-3,
               .ink = Ink::Pull},
              &Pool::rule, &Rule::coupling);
  r.parameter({.id = "friction",
               .label = "Friction",
               .help = "f: the share of its speed that a point loses each frame.",
               .initial = 0.002,
               .max = 0.3,
               .logFrom = 1e-4,
               .ink = Ink::Drag},
              &Pool::rule, &Rule::friction);
}

void offerPokes(PoolRecipe& r) {
  r.parameter({.id = "poke_depth",
               .label = "Poke depth",
               .help = "How far a click pushes the surface down.",
               .initial = 1.5,
               .min = -4,
               .max = 4},
              &Pool::pokeDepth);
  r.parameter({.id = "spread",
               .label = "Poke spread",
               .help = "The width of a poke or a kick, in points. At 0 it hits one point.",
               .initial = 1.5,
               .max = 32,
               .logFrom = 0.25},
              &Pool::spread);
  r.parameter({.id = "start_depth",
               .label = "First poke",
               .help = "The depth of the dent that frame 0 holds.",
               .initial = 3,
               .min = -4,
               .max = 4,
               .scope = Scope::Start},
              &Pool::firstPoke);
}

}  // namespace

PoolRecipe grid() {
  PoolRecipe r = basics();
  r.become("pool/grid", "Four neighbours instead of two, and the pulse becomes a ring.");
  r.hint = "Click to poke  ·  Right-drag to orbit  ·  Wheel to zoom";
  offerShape(r);
  offerRule(r);
  offerPokes(r);
  offerCamera(r);
  r.parameter({.id = "stencil",
               .label = "Show neighbours",
               .help = "Marks the four points that pull on the plotted one.",
               .initial = 1,
               .scope = Scope::View},
              &Pool::look, &Look::stencil);
  sizeByDefault(r, {25, 25}, {15, 4});
  r.defaults({{"friction", 0.0004}, {"tilt", 36}});
  r.featured = {"columns", "rows", "spacing", "coupling", "friction"};
  const auto square = [](const char* id, Phrase label, const char* side, const char* pick,
                         const char* spacing) {
    return Preset{id, label, {{"columns", side}, {"rows", side}, {"pick", pick}, {"spacing", spacing}}};
  };
  r.presets = {square("coarse", "Coarse", "13", "47", "0.6"), square("net", "Net", "25", "115", "0.3"),
               classic({{"poke_depth", "0.5"}})};
  addAccelerate(r);
  addMove(r);
  r.newCode = "accelerate";
  r.drawingCode = {
      {"poke", {{"core/pool/sheet.cpp", "bell"}}},
      {"mesh", {{"lessons/pool/drawing_surface.cpp", "mesh"}, {"app/gl/mesh_renderer.cpp", "draw"}}},
      {"wire", {{"resources/shaders/pool_wire.frag", "wire"}}}};
  r.draw = drawBare;
  r.openingFrame = 26;
  r.without = {"no coupling", {{"coupling", "0"}}};
  r.theories = {{"wave speed √c", "sqrt(coupling)"}};
  return r;
}

}  // namespace spindrift::pool
