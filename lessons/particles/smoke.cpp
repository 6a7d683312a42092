#include <algorithm>

#include "lessons/particles/drawing.h"
#include "lessons/particles/recipes.h"

namespace spindrift::particles {
namespace {

void draw(const Water& m, Scene& scene) {
  BowlView view(m, scene, Cast::Smoke);
  if (!m.look.inspector) return;
  const Vec2 source = sourceOf(m.boat, m.smoke);
  Canvas lens = view.lens(Vec2(-0.04F, m.boat.height + 0.16F), 0.15F);
  lens.bead(source, 3, rgba(Ink::Spring));
  std::vector<Caption> captions{{say("puffs  %1 of %2").arg(m.puffs.size(), 5).arg(mostPuffs)}};
  // The oldest in the close-up: the oldest of all has usually left the bowl.
  const Box inSight = lens.visible().grown(-0.03F);
  const auto puff =
      std::ranges::find_if(m.puffs, [&](const Puff& p) { return inSight.contains(p.position); });
  if (puff != m.puffs.end()) {
    lens.ring(puff->position, puff->size * lens.mapping().scale.x, rgba(Ink::Pressure));
    drawVector(lens, puff->position, 5.0F * puff->velocity, Ink::Speed);
    captions.insert(captions.end(),
                    {{say("the ringed one:"), Ink::Muted},
                     {say("alpha  %1").arg(decimals(puff->alpha, 3)), Ink::Drag},
                     {say("size   %1").arg(decimals(puff->size, 3)), Ink::Pressure},
                     {say("speed  %1").arg(decimals(glm::length(puff->velocity), 3)), Ink::Speed}});
  }
  view.captions(captions);
}

void addParameters(WaterRecipe& r) {
  r.parameter({.id = "puff_chance",
               .label = "Puff chance",
               .help = "The chance that a puff is born in a frame.",
               .initial = 0.15},
              &Water::smoke, &SmokeRule::chance);
  r.parameter({.id = "lift",
               .label = "Lift",
               .help = "The upward speed that a puff gains each frame.",
               .initial = 0.00008,
               .min = -0.0003,
               .max = 0.0003,
               .ink = Ink::Spring},
              &Water::smoke, &SmokeRule::lift);
  r.parameter({.id = "wind",
               .label = "Wind",
               .help = "The speed to the right that a puff gains each frame.",
               .initial = -0.00005,
               .min = -0.0005,
               .max = 0.0005,
               .ink = Ink::Pull},
              &Water::smoke, &SmokeRule::wind);
  r.parameter({.id = "fade",
               .label = "Fade",
               .help = "The alpha that a puff loses each frame. At none left, it is removed.",
               .initial = 0.008,
               .max = 0.1,
               .logFrom = 0.001,
               .ink = Ink::Drag},
              &Water::smoke, &SmokeRule::fade);
  r.parameter({.id = "growth",
               .label = "Growth",
               .help = "The radius that a puff gains each frame.",
               .initial = 0.0003,
               .max = 0.002,
               .ink = Ink::Pressure},
              &Water::smoke, &SmokeRule::growth);
  r.parameter({.id = "source",
               .label = "Born at",
               .help = "The chimney as it is tilted, or by mistake where it would be on an upright boat.",
               .choices = {{"rotated", "Rotated"}, {"upright", "Upright"}}},
              &Water::smoke, &SmokeRule::source);
  r.parameter({.id = "smoothstep",
               .label = "Smoothstep's edges",
               .help = "In order; reversed, as your driver takes it; or reversed, as another driver may.",
               .choices = {{"ordered", "In order"}, {"reversed", "Reversed"}, {"literal", "Elsewhere"}},
               .scope = Scope::View},
              &Water::look, &Look::softness);
}

}  // namespace

WaterRecipe smoke() {
  WaterRecipe r = boat();
  r.become("particles/smoke", "Particles that are born, drift, swell and fade.");
  addParameters(r);
  r.featured = {"puff_chance", "lift", "wind", "fade", "growth"};
  const auto plume = [](const char* id, Phrase label, const char* chance, const char* lift, const char* wind,
                        const char* fade, const char* growth) {
    return Preset{
        id,
        label,
        {{"puff_chance", chance}, {"lift", lift}, {"wind", wind}, {"fade", fade}, {"growth", growth}}};
  };
  r.presets = {plume("classic", "Classic", "0.15", "0.00008", "-0.00005", "0.008", "0.0003"),
               plume("steam", "Full steam", "0.5", "0.00008", "-0.00005", "0.015", "0.001"),
               plume("gale", "Gale", "0.5", "-0.00006", "-0.0003", "0.016", "0.0006")};
  r.phase({"smoke", {coreCode("smoke", "age"), coreCode("smoke", "emit"), coreCode("boat", "to-world")}},
          [](Water& m, Turn) {
            agePuffs(m.puffs, m.smoke);
            emitPuff(m.puffs, sourceOf(m.boat, m.smoke), m.smoke, m.dice);
          });
  r.drawingCode = {{"puff", {shaderCode("smoke.frag")}}};
  r.newCode = "smoke";
  r.observable({"puffs", "puffs", Ink::Pressure}, [](const Water& m) { return sizeOf(m.puffs); });
  r.plots.push_back({"Puffs", {"puffs"}});
  r.draw = draw;
  r.without = {"no smoke", {{"puff_chance", "0"}}};
  return r;
}

}  // namespace spindrift::particles
