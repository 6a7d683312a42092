#include "core/mechanics/particles.h"
#include "lessons/chapters/particles/drawing.h"

namespace spindrift::particles {
namespace {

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

}  // namespace

void drawAfloat(const Water& m, Scene& scene) {
  BowlView view(m, scene, Cast::Boat);
  if (!m.look.inspector) return;
  drawAxes(view.main(), m.boat);
  drawSoundings(view.main(), m.soundings);
  drawOwnFrame(view, m, scene);
  view.captions({{say("left   %1").arg(decimals(m.soundings.left.middle(), 3), 7), Ink::Spring},
                 {say("right  %1").arg(decimals(m.soundings.right.middle(), 3), 7), Ink::Spring},
                 {say("height %1").arg(decimals(m.boat.height, 3), 7), Ink::Divergence},
                 {say("tilt   %1°").arg(decimals(observable::tilt(m), 1), 6), Ink::Pull}});
}

}  // namespace spindrift::particles
