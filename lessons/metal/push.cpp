#include "lessons/metal/drawing.h"
#include "lessons/metal/recipes.h"

namespace spindrift::metal {
namespace {

void drawPush(Canvas& canvas, const Metal& m, Xy finger) {
  const float reach = float(m.push.reach) * canvas.mapping().scale.x;
  canvas.dot(finger, reach, rgba(Ink::Pull, 0.4F), Shape::Halo);
  canvas.ring(finger, reach, rgba(Ink::Pull));
  for (const Xy point : m.balls.position) {
    // The root keeps the weak pushes near the rim long enough to see.
    const Vec2 gained = pushOn(point, finger, m.push);
    const float size = 34 * std::sqrt(glm::length(gained));
    if (size > 0) canvas.arrow(point, canvas.nudged(point, size * unit(gained)), 2, rgba(Ink::Pull));
  }
}

void draw(const Metal& m, Scene& scene) {
  Canvas canvas = sheetCanvas(m, scene);
  paintSheet(canvas, m, "metal_plain.frag");
  drawStandIn(canvas, m);
  if (!m.look.diagram) return;
  drawSprings(canvas, m);
  if (const auto finger = m.finger()) drawPush(canvas, m, *finger);
  drawKey(canvas,
          {{say("plotted point"), Ink::Height}, {say("spring"), Ink::Spring}, {say("push"), Ink::Pull}});
}

}  // namespace

MetalRecipe push() {
  MetalRecipe r = springs();
  r.become("metal/push", "The pointer drives the points apart, and the sheet tears.");
  r.hint = "Move through the metal  ·  Shift-click to plot a point";
  r.parameter({.id = "push",
               .label = "Push",
               .help = "The velocity that a point right beside the pointer gains each frame.",
               .initial = 3,
               .min = -3,
               .max = 12,
               .ink = Ink::Pull},
              &Metal::push, &Push::strength);
  r.parameter({.id = "reach",
               .label = "Reach",
               .help = "The distance from the pointer at which the push has faded to nothing.",
               .initial = 100,
               .min = 20,
               .max = 250,
               .ink = Ink::Pull},
              &Metal::push, &Push::reach);
  r.edit("autoplay").help = "A stand-in for the pointer roams until yours arrives. Restart brings it back.";
  r.defaults({{"speed", 0}});
  r.featured = {"push", "reach", "spring", "viscosity", "autoplay"};
  const auto tool = [](const char* id, Phrase label, const char* strength, const char* reach) {
    return Preset{id, label, {{"push", strength}, {"reach", reach}}};
  };
  r.presets = {tool("breath", "Breath", "0.6", "140"), tool("classic", "Classic", "3", "100"),
               tool("blast", "Blast", "9", "140"), tool("magnet", "Magnet", "-2", "160")};
  r.pointerUse = PointerUse::Hovers;
  r.action({"pointer", {"X", "Y", "DOWN"}},
           [](Metal& m, const Arguments& with) { m.pointer = Pointer::from(with); });
  r.action({"leave", {}}, [](Metal& m, const Arguments&) { m.pointer = {}; });
  r.clearPhases();
  const Diagram diagram{.title = "The pointer's push",
                        .drawn = {{"gain", "push", Ink::Pull}, {"balls.velocity[i]", "velocity", Ink::Speed}},
                        .listed = {{"distance", "distance"}}};
  r.phase(
      {"push", {motionCode("push")}, {diagram}},
      [](Metal& m, Turn, auto trace) { pushAway(m.balls, *m.finger(), m.push, trace); },
      [](const Metal& m) { return onceIf(m.finger().has_value()); });
  addSpringPhase(r);
  addMovePhase(r);
  r.newCode = "push";
  r.observable({"pointer_field", "field under the pointer", Ink::Height},
               [](const Metal& m) { return m.finger() ? fieldAt(m.balls, *m.finger()) : 0; });
  r.draw = draw;
  r.openingFrame = 130;
  r.without = {"no push", {{"push", "0"}}};
  return r;
}

}  // namespace spindrift::metal
