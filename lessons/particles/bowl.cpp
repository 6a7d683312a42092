#include "core/particles/measures.h"
#include "lessons/particles/drawing.h"
#include "lessons/particles/recipes.h"

namespace spindrift::particles {
namespace {

// The whole is drawn wider than its parts, so that it still shows when one of them covers it.
void drawSplit(Canvas& lens, Vec2 at, Vec2 normalPart, Vec2 sliding) {
  for (const Vec2 part : {normalPart, sliding})
    lens.line(at + part, at + normalPart + sliding, 1, rgba(Ink::Text, 0.45F));
  drawVector(lens, at, normalPart + sliding, Ink::Speed, 4.6F);
  lens.arrow(at, at + sliding, 2.2F, rgba(Ink::Pull));
  lens.arrow(at, at + normalPart, 2.2F, rgba(Ink::Spring));
  lens.bead(at, 4.5F, rgba(Ink::Text));
}

void draw(const Water& m, Scene& scene) {
  BowlView view(m, scene, Cast::Water);
  if (!m.look.inspector) return;
  const Vec2 p = m.particles.position[m.picked()];
  const Vec2 v = m.particles.velocity[m.picked()];
  const Vec2 normal = unit(p);
  const float outward = glm::dot(v, normal);
  const Vec2 sliding = v - outward * normal;
  // Slow arrows are lengthened, so that the split can be seen at any speed.
  const float gain = 0.125F / (glm::length(v) + 0.0008F);
  Canvas lens = view.lens(p, 0.14F);
  // The other particles would hide the arrows.
  lens.fill(lens.visible(), rgba(0x10141d, 0.55F));
  for (Canvas* canvas : {&view.main(), &lens})
    canvas->line(Vec2(0), bowlRadius * normal, 1, rgba(Ink::Muted), Shape::Dashed);
  drawSplit(lens, p, gain * outward * normal, gain * sliding);
  view.main().ring(p, 7, rgba(Ink::Text));
  view.main().bead(p, 3, rgba(Ink::Text));
  view.captions({{say("from centre %1").arg(decimals(glm::length(p), 3), 8)},
                 {say("speed       %1").arg(decimals(glm::length(v), 4), 8), Ink::Speed},
                 {say("normal part %1").arg(decimals(outward, 4), 8), Ink::Spring},
                 {say("along wall  %1").arg(decimals(glm::length(sliding), 4), 8), Ink::Pull}});
}

void addParameters(WaterRecipe& r) {
  r.parameter({.id = "bounce",
               .label = "Bounce",
               .help = "e: the share of its speed that a particle gets back from the wall.",
               .initial = 0.3,
               .ink = Ink::Spring},
              &Water::rule, &Rule::bounce);
  r.parameter({.id = "rebound",
               .label = "What bounces",
               .help = "Only the part of the velocity that points into the wall, or the part along it too.",
               .choices = {{"normal", "Normal part"}, {"both", "Both parts"}}},
              &Water::rebound);
  r.parameter({.id = "start_speed",
               .label = "First throw",
               .help = "The speed to the right that all share in frame 0.",
               .initial = 0.012,
               .min = -0.04,
               .max = 0.04,
               .scope = Scope::Start},
              &Water::start, &Start::speed);
  r.parameter({.id = "clip",
               .label = "Clip to the bowl",
               .help = "Draws nothing beyond the wall.",
               .initial = 1,
               .scope = Scope::View},
              &Water::look, &Look::clip);
  r.parameter({.id = "inspector",
               .label = "Inspector",
               .help = "Shows the close-up and its numbers.",
               .initial = 1,
               .scope = Scope::View},
              &Water::look, &Look::inspector);
}

}  // namespace

void addBowlPhases(WaterRecipe& recipe) {
  recipe.phase(
      {"bowl", {coreCode("motion", "bowl")}},
      [](Water& m, Turn, auto trace) { keepInBowl(m.particles, m.rule, trace); },
      [](const Water& m) { return onceIf(m.rebound == Rebound::Normal); });
  recipe.phase(
      {"reverse", {coreCode("motion", "bowl-reversing")}},
      [](Water& m, Turn, auto trace) { keepInBowlByReversing(m.particles, m.rule, trace); },
      [](const Water& m) { return onceIf(m.rebound == Rebound::Both); });
}

WaterRecipe bowl() {
  WaterRecipe r = forces();
  r.become("particles/bowl", "A round wall catches the drops.");
  r.hint = "Hover to stir  ·  Shift-click to inspect a particle";
  r.drop({"recycle"});
  addParameters(r);
  r.featured = {"bounce", "rebound", "gravity", "nudge", "clip"};
  r.presets = {{"sliding", "Sliding", {{"bounce", "0.3"}, {"rebound", "normal"}, {"nudge", "0.3"}}},
               {"rubber", "Rubber", {{"bounce", "0.95"}, {"rebound", "normal"}, {"nudge", "0.3"}}},
               {"classic", "Classic", {{"bounce", "0.3"}, {"rebound", "both"}, {"nudge", "1"}}}};
  r.action({"shove", {"VX", "VY"}}, [](Water& m, const Arguments& with) {
    for (Vec2& v : m.particles.velocity) v += Vec2(with[0], with[1]);
  });
  Parameter& rebound = r.edit("rebound");
  rebound.choices.push_back({"none", "No wall"});
  ++rebound.max;
  r.clearPhases();
  addForcesPhase(r);
  addMovePhase(r);
  addBowlPhases(r);
  r.drawingCode = {{"clip", {shaderCode("view.glsl", "world"), shaderCode("view.glsl", "clip")}}};
  r.newCode = "bowl";
  r.observable({"farthest", "farthest from the centre", Ink::Spring}, farthestFromCentre);
  r.draw = draw;
  r.openingFrame = 22;
  r.without = {"no wall", {{"rebound", "none"}, {"clip", "off"}}};
  return r;
}

}  // namespace spindrift::particles
