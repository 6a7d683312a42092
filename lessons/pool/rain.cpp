#include "lessons/pool/drawing.h"
#include "lessons/pool/recipes.h"

namespace spindrift::pool {
namespace {

void offerRain(PoolRecipe& r) {
  r.parameter({.id = "rain", .label = "Rain", .help = "Pushes random points down. Key 1.", .initial = 1},
              &Pool::rain, &Rain::falling);
  r.parameter({.id = "rain_rate",
               .label = "Drops a frame",
               .help = "The chance that a drop lands in each frame.",
               .initial = 0.03,
               .max = 1,
               .logFrom = 0.002},
              &Pool::rain, &Rain::rate);
  r.parameter({.id = "drop_depth",
               .label = "Drop depth",
               .help = "How far a drop pushes the surface down.",
               .initial = 0.2,
               .max = 1},
              &Pool::rain, &Rain::depth);
  r.parameter({.id = "drop_spread",
               .label = "Drop spread",
               .help = "σ: the width of a drop's dent, in points. At 0 it hits one point.",
               .initial = 2,
               .max = 8},
              &Pool::rain, &Rain::spread);
  r.parameter({.id = "keep_level",
               .label = "Keep the level",
               .help = "Removes the mean of each drop and poke, so that the pool loses no water.",
               .initial = 1},
              &Pool::keepLevel);
  offerToggle(r, {'1', "Rain", "rain"}, [](const Pool& m) { return m.rain.falling; });
}

void offerOptics(PoolRecipe& r) {
  const auto optic = [&](Parameter parameter, auto Optics::* value) {
    parameter.scope = Scope::View;
    r.parameter(std::move(parameter), &Pool::look, &Look::optics, value);
  };
  optic({"reflection", "Sky reflection", "How strongly the sky is mirrored; 1 is true to life.", 1, 0, 4},
        &Optics::reflection);
  optic({"fresnel", "Fresnel", "Off, a quarter of the light is mirrored at every angle.", 1},
        &Optics::fresnel);
  optic({"tint", "Depth tint", "How quickly the water absorbs light, red first.", 1, 0, 6}, &Optics::tint);
  optic({"refraction", "Refractive index", "How sharply light bends at the surface; 1.33 is water.", 1.33, 1,
         2.5},
        &Optics::refraction);
  optic({"caustics", "Caustics", "How strongly the waves focus sunlight on the floor.", 1, 0, 4},
        &Optics::caustics);
}

Preset weather(const char* id, Phrase label, const char* rate, const char* depth, const char* friction) {
  return {id, label, {{"rain", "on"}, {"rain_rate", rate}, {"drop_depth", depth}, {"friction", friction}}};
}

}  // namespace

PoolRecipe rain() {
  PoolRecipe r = lighting();
  r.become("pool/rain", "Random drops, a mirrored sky and a tiled floor: water.");
  r.hint = "Click or drag in the water  ·  Right-drag to orbit  ·  Wheel to zoom";
  offerRain(r);
  offerOptics(r);
  r.drop({"stencil"});
  sizeByDefault(r, {128, 128}, {84, 44});
  r.defaults({{"exciters", 0},
              {"frequency", 0.2},
              {"spacing", 0.033},
              {"amplitude", 0.15},
              {"friction", 0.006},
              {"rim", int(Rim::Free)},
              {"hairs", 0},
              {"poke_depth", 0.4},
              {"sun_height", 50},
              {"sun_bearing", 0},
              {"tilt", 31}});
  r.featured = {"rain_rate", "drop_spread", "reflection", "tint", "fresnel"};
  r.presets = {weather("drips", "Drips", "0.008", "0.35", "0.006"),
               weather("classic", "Classic", "0.03", "0.2", "0.006"),
               weather("downpour", "Downpour", "0.4", "0.12", "0.02")};
  r.clearPhases();
  r.phase(
      {"rain", {{"core/pool/rain.cpp", "rain"}}}, [](Pool& m, Turn) { letRainFall(m); },
      [](const Pool& m) { return onceIf(m.rain.falling); });
  addAccelerateWithWeight(r);
  addExcite(r);
  addMove(r);
  const auto shader = [](const char* name) {
    return Listing{name, {{"resources/shaders/pool_water.frag", name}}};
  };
  r.drawingCode = {shader("water"), shader("sky"), shader("floor")};
  r.newCode = "rain";
  r.draw = drawWater;
  // In the thick of a shower. Later come lulls of more than a second.
  r.openingFrame = 290;
  r.without = {"no rain", {{"rain", "off"}}};
  return r;
}

}  // namespace spindrift::pool
