#include "lessons/chapters/pool/vocabulary.h"

namespace spindrift::pool {

Lesson rainLesson() {
  using namespace slider;
  Recipe<Pool> recipe{
      .id = "pool/rain",
      .summary = "Random drops, a mirrored sky and a tiled floor: water.",
      .hint = "Click or drag in the water  ·  Right-drag to orbit  ·  Wheel to zoom",
      .pointerUse = PointerUse::Drags,
      .phases = {frame},
      .drawingCode = {{"water", {shader("pool_water.frag", "water")}},
                      {"sky", {shader("pool_water.frag", "sky")}},
                      {"floor", {shader("pool_water.frag", "floor")}}},
      .newCode = phase::rain,
      .sliders = {basics, driving, tool, rim, weight, region, heavy, light, rain, rainRate, dropDepth,
                  dropSpread, keepLevel, reflection, fresnel, tint, refraction, caustics},
      .featured = {rainRate, dropSpread, reflection, tint, fresnel},
      .presets = {{"drips", "Drips", {rain(true), rainRate(0.008), dropDepth(0.35), friction(0.006)}},
                  {"classic", "Classic", {rain(true), rainRate(0.03), dropDepth(0.2), friction(0.006)}},
                  {"downpour", "Downpour", {rain(true), rainRate(0.4), dropDepth(0.12), friction(0.02)}}},
      .without = {"no rain", {rain(false)}},
      .toggles = {{'1', "Rain", rain.id}, {'2', "Solid", surface.id}, {'3', "Lighting", lighting.id}},
      .observables = {account},
      .plots = {heightPlot, energyPlot},
      .profile = alongTheRow(),
      .theories = {{"wave speed √(c/m)", "sqrt(coupling/weight)"}},
      .fields = {field::height, field::speed, field::weights},
      .actions = {touches, action::tune},
      .draw = drawWater,
      // In the thick of a shower. Later come lulls of more than a second.
      .openingFrame = 290,
  };
  return publish(vocabulary(), std::move(recipe));
}

}  // namespace spindrift::pool
