#include "lessons/further/drawing_flow.h"
#include "lessons/further/flow.h"

namespace spindrift::further {
namespace {

using drift::DriftRecipe;
using drift::fluidCode;

// Without joining, only the place where the brush has got to is touched.
Stroke footprint(const Drift& m, Stroke stroke) {
  if (!m.painter.joined) stroke.from = stroke.to;
  return stroke;
}

Vec2 velocityOf(const Drift& m, const Stroke& stroke) {
  return (stroke.to - stroke.from) / m.solver.dt;
}

// A straight stroke, all in the coming frame.
void flick(Drift& m, const Arguments& with) {
  m.pointer.down = false;
  moveBrush(m, {Vec2(with[0], with[1]), true, true});
  moveBrush(m, {Vec2(with[2], with[3]), true, false});
}

void draw(const Drift& m, Scene& scene) {
  Canvas canvas = drawTank(m, scene);
  drawClearWater(canvas, m, m.dye, 12);
  drawBrush(canvas, m);
}

void addParameters(DriftRecipe& r) {
  r.parameter(
      {.id = "grip",
       .label = "Grip",
       .help = "The share of the gap to the brush's velocity that the fluid under it closes in a frame.",
       .initial = 0.25,
       .logFrom = 0.005,
       .ink = Ink::Pull},
      &Drift::painter, &Painter::grip);
  r.parameter({.id = "ink",
               .label = "Ink",
               .help = "The share of its room for dye that a cell under the brush fills in a frame.",
               .initial = 1,
               .ink = Ink::Spring},
              &Drift::painter, &Painter::ink);
  r.parameter({.id = "joined",
               .label = "Join the dots",
               .help = "On paints the whole way since the last frame. Off paints only its end.",
               .initial = 1},
              &Drift::painter, &Painter::joined);
  r.parameter({.id = "hand",
               .label = "Automatic hand",
               .help = "Paints by itself, until you first press.",
               .initial = 1},
              &Drift::painter, &Painter::demonstrates);
}

}  // namespace

void addBrushPhases(DriftRecipe& recipe) {
  const auto painting = [](const Drift& m) { return onceIf(m.stroke().has_value()); };
  recipe.phase(
      {"drag",
       {fluidCode("brush", "drag-fluid"), fluidCode("brush", "cover")},
       {{.title = "Towards the brush's velocity",
         .drawn = {{"brushVelocity", "brush", Ink::Pull},
                   {"before", "old v", Ink::Muted},
                   {"after", "new v", Ink::Speed}},
         .listed = {{"weight", "weight", Ink::Pressure}}}}},
      [](Drift& m, Turn, auto trace) {
        if (const auto stroke = m.stroke())
          dragFluid(m.fluid, footprint(m, *stroke), velocityOf(m, *stroke), m.painter.grip, trace);
      },
      painting);
  recipe.phase(
      {"paint", {fluidCode("brush", "paint-dye"), fluidCode("brush", "cover")}},
      [](Drift& m, Turn, auto trace) {
        const auto stroke = m.stroke();
        if (!stroke) return;
        paintDye(m.dye, footprint(m, *stroke), m.painter.ink, trace);
        if (m.twin.present()) paintDye(m.twin, footprint(m, *stroke), m.painter.ink, untraced);
      },
      painting);
}

DriftRecipe brush() {
  DriftRecipe r = dye();
  r.become("further/brush", "The pointer pushes the fluid, and paints it.");
  r.hint = "Drag to paint  ·  Shift-click to plot a cell";
  r.pointerUse = PointerUse::Drags;
  addParameters(r);
  r.defaults({{"pattern", static_cast<int>(DyePattern::Clear)},
              {"taps", 0},
              {"force", 0},
              {"diffusion", 0.00003},
              {"fade", 0.15},
              {"brush", 2.5}});
  r.featured = {"grip", "ink", "brush", "hand", "look"};
  r.presets = {{"fire", "Fire", {{"grip", "0.25"}, {"brush", "2.5"}, {"fade", "0.15"}, {"look", "heat"}}},
               {"pen", "Pen", {{"grip", "0.1"}, {"brush", "1.2"}, {"fade", "0.05"}, {"look", "ink"}}},
               {"oar", "Oar", {{"grip", "1"}, {"brush", "5"}, {"fade", "0.6"}, {"look", "ink"}}}};
  // The brush comes before the projections, which turn its push into swirls.
  r.clearPhases();
  addBrushPhases(r);
  drift::addWholeSolver(r, false);
  addCarryPhase(r);
  addTapAndFadePhases(r);
  r.newCode = "drag";
  r.action({"pointer", {"X", "Y", "DOWN"}},
           [](Drift& m, const Arguments& with) { moveBrush(m, Pointer::from(with)); });
  r.action({"stroke", {"X", "Y", "TO_X", "TO_Y"}}, flick);
  r.observable({"brush_speed", "speed of the brush", Ink::Pull},
               [](const Drift& m) { return glm::length(velocityOf(m, m.stroke().value_or(Stroke{}))); });
  r.plots.push_back({"Total dye", {"total", "expected"}});
  r.draw = draw;
  r.openingFrame = 256;
  r.without = {"no grip", {{"grip", "0"}}};
  return r;
}

}  // namespace spindrift::further
