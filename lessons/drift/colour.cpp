#include "lessons/drift/drawing.h"
#include "lessons/drift/recipes.h"

namespace spindrift::drift {
namespace {

// The ringed line's tone, as its three terms laid end to end under the strip.
void drawToneSum(Canvas& flat, const Drift& m, const Box& bar) {
  const StreakStyle style = m.streakStyle();
  Notes notes;
  plainStreak(m.pickedLine(), style, Traced(&notes, {}));
  if (notes.empty()) return;
  const auto tone = float(notes.back().value.x);
  const float speed = 0.55F * float(notes.front().value.x);
  const float swell = 0.1F * std::sin(0.1F * style.seconds);
  const float place = tone - speed - swell;
  const auto under = [&](float share, float drop) { return bar.at({share, 0}) - Vec2(0, drop); };
  flat.line(under(0, 6), under(speed, 6), 3, rgba(Ink::Speed));
  flat.line(under(speed, 6), under(speed + place, 6), 3, rgba(Ink::Pull));
  // A step lower, since it may run backwards.
  flat.line(under(speed + place, 10), under(tone, 10), 3, rgba(Ink::Spring));
  flat.label({under(0, 22), say("speed adds %1").arg(decimals(speed, 2)), Ink::Speed, Align::Left});
  flat.label({under(0.54F, 22), say("place %1").arg(decimals(place, 2)), Ink::Pull});
  flat.label({under(1, 22), say("swell %1").arg(decimals(swell, 2)), Ink::Spring, Align::Right});
  const Vec2 picked = bar.at({std::clamp(tone, 0.0F, 1.0F), 0.5F});
  drawPickRing(flat, picked);
  flat.label({picked + Vec2(0, 21), decimals(tone, 2), Ink::Text, Align::Centre, Face::Numbers, true});
}

void drawPalette(const Drift& m, Scene& scene) {
  constexpr int samples = 128;
  Canvas flat(scene, scene.whole());
  const Box bar = Box::around({scene.size.x / 2, 39}, {std::min(190.0F, 0.34F * scene.size.x), 5});
  const Rgba shade = rgba(0x020105, 0.94F);
  flat.fill({{0, 0}, {scene.size.x, 48}}, shade);
  flat.fill({{0, 48}, {scene.size.x, 76}}, shade, faded(shade, 0));
  ImageLayer image{bar, samples, 1, {}, true};
  for (int k = 0; k < samples; ++k)
    image.cells.emplace_back(driftPalette().at(float(k) / (samples - 1), m.look.mix), 1);
  flat.image(std::move(image));
  flat.label({bar.at({0, 0.5F}) - Vec2(14, 0), say("tone 0"), Ink::Muted, Align::Right});
  flat.label({bar.at({1, 0.5F}) + Vec2(14, 0), say("tone 1"), Ink::Muted, Align::Left});
  drawToneSum(flat, m, bar);
}

void draw(const Drift& m, Scene& scene) {
  Canvas field = drawStreaks(m, scene, scene.whole());
  drawPickRing(field, m.pickedLine().anchor);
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
