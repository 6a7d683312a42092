#include "core/math/noise.h"
#include "lessons/drift/drawing.h"
#include "lessons/drift/recipes.h"

namespace spindrift::drift {
namespace {

// The origin's path over the last five minutes, faintly, and the last half minute, brightly.
void drawWandering(const Drift& m, Scene& scene) {
  const Box box{{scene.size.x - 176, 14}, {scene.size.x - 14, 156}};
  Canvas flat(scene, scene.whole());
  flat.fill(box, rgba(0x090b10));
  flat.frame(box, 1, rgba(Ink::Faint));
  flat.label({box.at({0.5F, 1}) - Vec2(0, 12), say("the noise's origin")});
  Canvas map(scene, box,
             Mapping::containing(Box::around({0, 0}, {108, 82}), {box.low, box.high - Vec2(0, 18)}));
  const auto at = [&](int ago) { return m.noise.wanders ? wander(m.seconds() - ago) : Vec2(0); };
  for (int ago = 300; ago > 0; --ago) {
    const float fresh = std::max(1 - float(ago) / 30, 0.0F);
    map.line(at(ago), at(ago - 1), 1 + fresh, glm::mix(rgba(0x596174), rgba(Ink::Spring), fresh));
  }
  map.bead(at(0), 3.5F, rgba(Ink::Spring));
}

void draw(const Drift& m, Scene& scene) {
  Canvas field = drawStreaks(m, scene, scene.whole());
  drawPickRing(field, m.pickedLine().anchor);
  drawWandering(m, scene);
}

}  // namespace

DriftRecipe prewarm() {
  DriftRecipe r = colour();
  r.become("drift/prewarm", "Start in mid-flow, and keep the stirring fresh.");
  r.parameter({.id = "prewarm",
               .label = "Pre-warm steps",
               .help = "Steps that are run unseen before frame 0.",
               .initial = 900,
               .max = 4000,
               .logFrom = 30,
               .scope = Scope::Start},
              &Drift::prewarm);
  r.parameter(
      {.id = "wander", .label = "Wander", .help = "Whether the origin of the noise moves.", .initial = 1},
      &Drift::noise, &NoiseSettings::wanders);
  r.parameter({.id = "start_time",
               .label = "Clock starts at",
               .help = "Seconds on the clock t when the pre-warming begins.",
               .max = 7200,
               .scope = Scope::Start},
              &Drift::noise, &NoiseSettings::startTime);
  r.defaults({{"noise_scale", 0.035}, {"noise_speed", 0.04}});
  r.featured = {"prewarm", "wander", "noise_scale", "start_time"};
  r.presets = {{"cold", "Cold", {{"prewarm", "0"}}},
               {"classic", "Classic", {{"prewarm", "240"}}},
               {"steady", "Steady", {{"prewarm", "900"}}}};
  r.drawingCode = {{"wander", {noiseCode("wander"), fluidCode("drift", "noise-frame")}},
                   {"prewarm", {{"lessons/start.cpp", "prewarm"}}}};
  r.newCode = "wander";
  r.observable({"origin_x", "origin X", Ink::Spring}, [](const Drift& m) { return m.noiseFrame().origin.x; });
  r.observable({"origin_y", "origin Y", Ink::Pull}, [](const Drift& m) { return m.noiseFrame().origin.y; });
  r.warmUpFrames = [](const Drift& m) { return m.prewarm; };
  r.draw = draw;
  r.openingFrame = 0;
  r.without = {"a cold start", {{"prewarm", "0"}}};
  return r;
}

}  // namespace spindrift::drift
