#include "lessons/drift/drawing.h"
#include "lessons/drift/recipes.h"

namespace spindrift::drift {
namespace {

void drawPalette(const Drift& m, Scene& scene) {
  constexpr int samples = 128;
  Canvas flat(scene, scene.whole());
  const Box bar = Box::around({scene.size.x / 2, 22}, {std::min(130.0F, scene.size.x / 4), 5});
  flat.fill({{0, 0}, {scene.size.x, 44}}, rgba(0x020105, 0.92F));
  ImageLayer image{bar, samples, 1, {}, true};
  for (int k = 0; k < samples; ++k)
    image.cells.emplace_back(driftPalette().at(float(k) / (samples - 1), m.look.mix), 1);
  flat.image(std::move(image));
  flat.label({bar.at({0, 0.5F}) - Vec2(10, 0), say("tone 0"), Ink::Muted, Align::Right});
  flat.label({bar.at({1, 0.5F}) + Vec2(10, 0), say("tone 1"), Ink::Muted, Align::Left});
}

void draw(const Drift& m, Scene& scene) {
  drawStreaks(m, scene, scene.whole()).ring(m.pickedLine().anchor, 6, rgba(Ink::Text, 0.8F));
  drawPalette(m, scene);
}

}  // namespace

DriftRecipe colour() {
  DriftRecipe r = easing();
  r.become("drift/colour", "Speed and place choose a colour; light adds up.");
  r.parameter({.id = "blend",
               .label = "Blend",
               .help = "How a line combines with what is already drawn.",
               .choices = {{"screen", "Screen"}, {"additive", "Additive"}, {"normal", "Normal"}},
               .scope = Scope::View},
              &Drift::look, &DriftLook::blend);
  r.parameter({.id = "mix",
               .label = "Mix colours in",
               .help = "The space in which the palette's stops are blended.",
               .choices = {{"rgb", "RGB"}, {"hsl", "HSL"}},
               .scope = Scope::View},
              &Drift::look, &DriftLook::mix);
  r.parameter({.id = "fade",
               .label = "Fade in",
               .help = "Each line fades in from its anchor to its tip.",
               .initial = 1,
               .scope = Scope::View},
              &Drift::look, &DriftLook::fade);
  r.defaults({{"length", 4}, {"reference", 5.5}});
  r.featured = {"blend", "mix", "fade", "length", "reference"};
  r.presets = {{"classic", "Classic", {{"length", "4.75"}, {"reference", "20"}}},
               {"vivid", "Vivid", {{"length", "4"}, {"reference", "5.5"}}},
               {"silk", "Silk", {{"length", "8"}, {"reference", "5.5"}}}};
  r.drawingCode = {{"tone", {fluidCode("streaks", "plain-streak"), {"core/math/palette.cpp", "palette"}}},
                   {"streak", {{"resources/shaders/streak.frag", "main"}}},
                   {"blend", {{"app/gl/streak_renderer.cpp", "blend"}}}};
  r.newCode = "tone";
  r.plots[0].series = {"height"};
  r.draw = draw;
  r.openingFrame = 700;
  r.without = {"no colour", {}, true};
  r.traceAlso("tone",
              [](const Drift& m, Traced trace) { plainStreak(m.pickedLine(), m.streakStyle(), trace); });
  return r;
}

}  // namespace spindrift::drift
