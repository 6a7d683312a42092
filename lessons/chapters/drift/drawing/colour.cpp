#include "lessons/chapters/drift/drawing.h"

namespace spindrift::drift {
namespace {

// The ringed line's tone, as its three terms laid end to end under the strip.
void drawToneSum(Canvas& flat, const EasedLines& m, const Box& bar) {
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

void drawPalette(const EasedLines& m, Scene& scene) {
  constexpr int samples = 128;
  Canvas flat(scene, scene.whole());
  const Box bar = Box::around({scene.size.x / 2, 39}, {std::min(190.0F, 0.34F * scene.size.x), 5});
  const Rgba shade = rgba(0x020105, 0.94F);
  flat.fill({{0, 0}, {scene.size.x, 48}}, shade);
  flat.fill({{0, 48}, {scene.size.x, 76}}, shade, faded(shade, 0));
  ImageLayer image{bar, samples, 1, {}, true};
  for (int k = 0; k < samples; ++k)
    image.cells.emplace_back(driftPalette().at(float(k) / (samples - 1), m.streakLook.mix), 1);
  flat.image(std::move(image));
  flat.label({bar.at({0, 0.5F}) - Vec2(14, 0), say("tone 0"), Ink::Muted, Align::Right});
  flat.label({bar.at({1, 0.5F}) + Vec2(14, 0), say("tone 1"), Ink::Muted, Align::Left});
  drawToneSum(flat, m, bar);
}

}  // namespace

void drawColours(const EasedLines& m, Scene& scene) {
  Canvas field = drawStreaks(m, scene);
  drawPickRing(field, m.pickedLine().anchor);
  drawPalette(m, scene);
}

}  // namespace spindrift::drift
