#include "lessons/drift/recipes.h"

namespace spindrift::drift {

DriftRecipe animated() {
  DriftRecipe r = noise();
  r.become("drift/animated", "Add time to the noise. It moves, but it forgets.");
  r.hint = "Press to poke, and let go  ·  Shift-click to plot a line";
  r.pointerUse = PointerUse::Drags;
  r.blank.noise.still = false;
  r.parameter({.id = "noise_speed",
               .label = "Noise speed",
               .help = "How far the noise's time τ advances in a second.",
               .initial = 0.4,
               .max = 10,
               .logFrom = 0.01,
               .ink = Ink::Spring},
              &Drift::noise, &NoiseSettings::speed);
  r.parameter({.id = "brush",
               .label = "Poke size",
               .help = "The radius of a poke, in cells.",
               .initial = 3,
               .min = 0.5,
               .max = 12},
              &Drift::brush);
  r.defaults({{"tracers", 0}, {"noise_scale", 0.1}, {"length", 1.2}});
  r.featured = {"noise_speed", "noise_scale", "tracers"};
  r.presets = {{"calm", "Calm", {{"noise_scale", "0.05"}, {"noise_speed", "0.15"}}},
               {"classic", "Classic", {{"noise_scale", "0.15"}, {"noise_speed", "0.4"}}},
               {"nervous", "Nervous", {{"noise_scale", "0.3"}, {"noise_speed", "3"}}}};
  useNoisePhases(r, {noiseCode("noise"), fluidCode("force", "aim-noise")});
  r.phase({"poke", {fluidCode("force", "turn")}}, [](Drift& m, Turn, auto trace) {
    if (m.pointer.down) turnTowards(m.fluid.velocity, m.pointer.position, 2 * m.brush, trace);
  });
  r.action({"pointer", {"X", "Y", "DOWN"}},
           [](Drift& m, const Arguments& with) { m.pointer = Pointer::from(with); });
  r.action({"poke", {"X", "Y", "VX", "VY"}}, [](Drift& m, const Arguments& with) {
    splash(m, {.centre = Vec2(with[0], with[1]), .along = Vec2(with[2], with[3])});
  });
  r.without = {"no time in the noise", {{"noise_speed", "0"}}};
  return r;
}

}  // namespace spindrift::drift
