#include "core/math/noise.h"

#include "lessons/drift/drawing.h"
#include "lessons/drift/recipes.h"

namespace spindrift::drift {
namespace {

constexpr float tracerStep = 0.07F;

void draw(const Drift& m, Scene& scene) {
  const Panels panels = panelsOf(m, scene);
  Canvas field = gridCanvas(m, scene, panels.field);
  field.takePointer();
  drawHeadingGlow(field, m.fluid.velocity, 1);
  drawAimedLines(field, m);
  drawTracers(field, m);
  const glm::ivec2 cell = m.pickedCell();
  field.ring(Vec2(cell), 9, rgba(Ink::Text));
  if (m.pointer.down && !m.noise.still) drawFinger(field, m.pointer.position, 2 * m.brush);

  // Beside the lines, the noise that they are reading. Random lines read none, so theirs is worked back.
  const NoiseFrame frame = m.noiseFrame();
  const Grid values = measured(m.fluid.velocity, [&](const Velocity& v, int i, int j) {
    return m.noise.angles == Angles::Random ? angleOf(v.at(i, j)) / pi
                                            : spindrift::noise(frame.input(i, j), frame.tau);
  });
  const Box box = lensBox(panels.aside);
  Canvas map(scene, box, Mapping::containing(values.inside(), box.grown(-1)));
  drawSigned(map, values, 1.7F, Ink::Spring, Ink::Pressure, 1);
  map.frame(values.inside(), 1, rgba(Ink::Faint));
  map.ring(Vec2(cell), 5, rgba(Ink::Text));
  const float degrees = angleOf(m.fluid.velocity.at(cell.x, cell.y)) * 180 / pi;
  drawCaptions(scene, panels.aside,
               {{say("the noise: warm above 0")},
                {say("n     %1").arg(decimals(values(cell.x, cell.y), 2)), Ink::Spring},
                {say("angle %1°").arg(decimals(degrees, 0)), Ink::Text}});
  drawHeadingKey(scene, panels.aside);
}

}  // namespace

void useNoisePhases(DriftRecipe& recipe, std::vector<SnippetName> noiseSnippets) {
  const auto add = [&](Listing listing, Angles angles) {
    recipe.phase(
        std::move(listing), [](Drift& m, Turn, auto trace) { aimLines(m, trace); },
        [=](const Drift& m) { return onceIf(m.noise.angles == angles); });
  };
  recipe.clearPhases();
  add({"aim", std::move(noiseSnippets)}, Angles::Noise);
  add({"aim-at-random", {fluidCode("force", "aim-random")}}, Angles::Random);
  add({"aim-by-components", {fluidCode("force", "aim-components")}}, Angles::Components);
  recipe.phase({"trace", {fluidCode("tracers", "tracers")}},
               [](Drift& m, Turn) { carryTracers(m.tracers, m.fluid.velocity, tracerStep); });
  recipe.newCode = "aim";
}

DriftRecipe noise() {
  DriftRecipe r = lines();
  r.become("drift/noise", "Smooth randomness gives every line an angle.");
  r.hint = "Click to drop a tracer  ·  Shift-click to plot a line";
  r.pointerUse = PointerUse::Clicks;
  r.blank.noise.still = true;
  r.drop({"angle"});
  r.dropAction("leave");
  r.parameter({.id = "angles",
               .label = "Angles from",
               .help = "One noise value as an angle, pure chance, or one noise value for each component.",
               .choices = {{"noise", "Noise"}, {"random", "Random"}, {"components", "Two samples"}}},
              &Drift::noise, &NoiseSettings::angles);
  r.parameter({.id = "noise_scale",
               .label = "Noise scale",
               .help = "How far through the noise one cell reaches. Smaller makes broader swirls.",
               .initial = 0.15,
               .min = 0.005,
               .max = 3,
               .logFrom = 0.005,
               .ink = Ink::Spring},
              &Drift::noise, &NoiseSettings::scale);
  r.parameter({.id = "tracers",
               .label = "Tracers",
               .help = "How many specks ride the field.",
               .initial = 24,
               .max = 200},
              &Drift::tracers, &Tracers::wanted);
  r.defaults({{"length", 0.85}});
  r.featured = {"angles", "noise_scale", "tracers"};
  r.presets = {{"broad", "Broad", {{"noise_scale", "0.05"}}},
               {"classic", "Classic", {{"noise_scale", "0.15"}}},
               {"tangled", "Tangled", {{"noise_scale", "0.6"}}}};
  useNoisePhases(r, {noiseCode("still-noise"), fluidCode("force", "aim-still")});
  r.action({"tracer", {"X", "Y"}},
           [](Drift& m, const Arguments& with) { dropTracer(m.tracers, Vec2(with[0], with[1])); });
  r.action({"pointer", {"X", "Y", "DOWN"}}, [](Drift& m, const Arguments& with) {
    const Pointer pointer = Pointer::from(with);
    if (pointer.down && !m.pointer.down) dropTracer(m.tracers, pointer.position);
    m.pointer = pointer;
  });
  r.plots.push_back({{}, {std::string(profileSeries)}});
  r.draw = draw;
  r.openingFrame = 70;
  r.without = {"random angles", {{"angles", "random"}}};
  return r;
}

}  // namespace spindrift::drift
