#include "lessons/chapters/pool/vocabulary.h"

namespace spindrift::pool {

Lesson lightingLesson() {
  using namespace slider;
  Recipe<Pool> recipe{
      .id = "pool/lighting",
      .summary = "Which way each point faces decides how bright it is.",
      .hint = "Click to poke  ·  Shift-click to move the arrows  ·  Right-drag to orbit",
      .pointerUse = PointerUse::Drags,
      .phases = {phase::withWeight, phase::excite, phase::move},
      .drawingCode = {{"normal", {kernel("pool/look.h", "normal")}},
                      {"light", {shader("pool_light.glsl", "light")}}},
      .sliders = {basics, stencil, driving, tool, rim, weight, region, heavy, light},
      .featured = {sunHeight, sunBearing, hairs},
      .first = {columns(72), rows(72), pick(46 + 72 * 22), spacing(0.042), friction(0.012), pokeDepth(0.5),
                tilt(32), exciters(2), amplitude(0.25), frequency(0.14), rim(Rim::Fixed), hairs(true),
                sunHeight(35), sunBearing(-55)},
      .fixed = {{at<&Pool::keepLevel>, false}},
      .presets = {{"morning", "Morning", {sunHeight(35), sunBearing(-55), lighting(true)}},
                  {"noon", "Noon", {sunHeight(90), sunBearing(0), lighting(true)}},
                  {"sunset", "Sunset", {sunHeight(10), sunBearing(15), lighting(true)}},
                  classic({exciters(2), frequency(0.2), release(425), hairs(false)})},
      .without = {"no lighting", {lighting(false), hairs(false)}},
      .toggles = {{'2', "Solid", surface.id}, {'3', "Lighting", lighting.id}},
      .observables = {account},
      .plots = {heightPlot, energyPlot},
      .profile = alongTheRow(),
      .theories = {{"wave speed √(c/m)", "sqrt(coupling/weight)"}},
      .fields = {field::height, field::speed, field::weights},
      .actions = {touches, action::tune},
      .draw = drawBare,
      .traceDrawing =
          [](const Pool& m, Traced trace) {
            normalAt(m.sheet, m.watched().i, m.watched().j, m.rule.rim, m.look.spacing, trace);
          },
      .openingFrame = 220,
  };
  return publish(vocabulary(), std::move(recipe));
}

}  // namespace spindrift::pool
