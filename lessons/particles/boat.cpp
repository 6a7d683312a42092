#include "lessons/particles/drawing.h"
#include "lessons/particles/recipes.h"

namespace spindrift::particles {
namespace {

double tiltInDegrees(const Water& m) {
  return m.boat.tilt * 180 / pi;
}

void drawAxes(Canvas& canvas, const Boat& boat) {
  const Vec2 origin = boat.toWorld(Vec2(0));
  const auto drawAxis = [&](Vec2 tip, const char* name, Ink ink) {
    const Vec2 axis = boat.toWorld(tip) - origin;
    drawVector(canvas, origin, axis, ink, 1.6F);
    canvas.label(
        {canvas.nudged(origin + axis, 11.0F * unit(axis)), name, ink, Align::Centre, Face::Words, true});
  };
  drawAxis({0.125F, 0}, "x′", Ink::Pull);
  drawAxis({0, 0.145F}, "y′", Ink::Drag);
}

void drawSoundings(Canvas& canvas, const Soundings& soundings) {
  for (const Bracket& side : {soundings.left, soundings.right}) {
    const Vec2 level(side.x, side.middle());
    canvas.line({side.x, wholeColumn(side.x).wet}, level, 1, rgba(Ink::Spring, 0.7F), Shape::Dashed);
    canvas.bead(level, 3, rgba(Ink::Spring));
  }
}

// The boat as its shader sees it: upright, with the world's level turned the other way.
void drawOwnFrame(BowlView& view, const Water& m, const Scene& scene) {
  Canvas lens = view.emptyLens(Box::around({0.02F, 0.045F}, Vec2(0.15F)));
  for (int k = -6; k <= 6; ++k) {
    const Boat world{0, -m.boat.tilt};
    const float at = 0.04F * float(k);
    const Rgba colour = k == 0 ? rgba(Ink::Muted) : rgba(Ink::Faint, 0.6F);
    lens.line(world.toWorld({-0.3F, at}), world.toWorld({0.3F, at}), 1, colour);
    lens.line(world.toWorld({at, -0.3F}), world.toWorld({at, 0.3F}), 1, colour);
  }
  drawBoat(lens, scene, {}, unclipped);
  drawAxes(lens, {});
  lens.label({lens.nudged(lens.visible().at({0.5F, 0}), {0, 13}), say("the boat's own frame"), Ink::Muted,
              Align::Centre, Face::Words, true});
}

void draw(const Water& m, Scene& scene) {
  BowlView view(m, scene, Cast::Boat);
  if (!m.look.inspector) return;
  drawAxes(view.main(), m.boat);
  drawSoundings(view.main(), m.soundings);
  drawOwnFrame(view, m, scene);
  view.captions({{say("left   %1").arg(decimals(m.soundings.left.middle(), 3), 7), Ink::Spring},
                 {say("right  %1").arg(decimals(m.soundings.right.middle(), 3), 7), Ink::Spring},
                 {say("height %1").arg(decimals(m.boat.height, 3), 7), Ink::Divergence},
                 {say("tilt   %1°").arg(decimals(tiltInDegrees(m), 1), 6), Ink::Pull}});
}

void addParameters(WaterRecipe& r) {
  r.parameter({.id = "span",
               .label = "Span",
               .help = "s: how far to either side the waterline is measured for the tilt.",
               .initial = 0.06,
               .min = 0.005,
               .max = 0.25,
               .logFrom = 0.005,
               .ink = Ink::Spring},
              &Water::mooring, &Mooring::span);
  r.parameter({.id = "follow",
               .label = "Follow",
               .help = "The share of the way to the waterline that the boat covers in a frame.",
               .initial = 0.4,
               .min = 0.01,
               .logFrom = 0.01},
              &Water::mooring, &Mooring::follow);
  r.parameter({.id = "top_speed",
               .label = "Top speed",
               .help = "The farthest that the boat rises or sinks in a frame.",
               .initial = 0.012,
               .min = 0.001,
               .logFrom = 0.001},
              &Water::mooring, &Mooring::topSpeed);
  r.parameter({.id = "swell",
               .label = "Swell",
               .help = "Rocks the bowl: gravity swings to and fro by this many radians.",
               .max = 0.6},
              &Water::swell);
  r.parameter({.id = "turn_back",
               .label = "Turn the pixel back",
               .help = "Off, the shader turns each pixel by the tilt instead of by its opposite.",
               .initial = 1,
               .scope = Scope::View},
              &Water::look, &Look::turnBack);
}

}  // namespace

WaterRecipe boat() {
  WaterRecipe r = waterline();
  r.become("particles/boat", "Three heights place a boat and tilt it.");
  r.hint = "Hover in the water to make waves";
  addParameters(r);
  r.defaults({{"points", 0}});
  r.featured = {"span", "follow", "swell", "nudge"};
  const auto vessel = [](const char* id, Phrase label, const char* span, const char* follow,
                         const char* topSpeed) {
    return Preset{id, label, {{"span", span}, {"follow", follow}, {"top_speed", topSpeed}}};
  };
  r.presets = {vessel("tug", "Tug", "0.06", "0.4", "0.012"), vessel("barge", "Barge", "0.2", "0.08", "0.012"),
               vessel("classic", "Classic", "0.06", "1", "1")};
  useSoundings(r, {&Soundings::centre, &Soundings::left, &Soundings::right});
  r.phase({"boat", {coreCode("boat", "ride")}},
          [](Water& m, Turn, auto trace) { ride(m.boat, m.soundings, m.mooring, trace); });
  r.drawingCode = {{"hull", {shaderCode("boat.frag")}}};
  r.newCode = "boat";
  r.observable({"boat_height", "boat", Ink::Divergence}, [](const Water& m) { return m.boat.height; });
  r.observable({"tilt", "tilt in degrees", Ink::Pull}, tiltInDegrees);
  r.plots[0].series = {"height", "boat_height"};
  r.plots.push_back({"Tilt", {"tilt"}});
  r.draw = draw;
  r.without = {"no boat", {}, true};
  return r;
}

}  // namespace spindrift::particles
