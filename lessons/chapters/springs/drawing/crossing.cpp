#include "lessons/chapters/springs/drawing.h"

namespace spindrift::springs {
namespace {

bool wentThrough(const Pointer& before, const Pointer& now) {
  return before.present && now.present && before.position.y * now.position.y < 0;
}

// The pointer's recent frames as dots, coloured by side, with a ring wherever it went through.
void drawPointer(Canvas& canvas, const Springs& m) {
  const auto& trail = m.pointerTrail;
  for (int age = trail.size() - 2; age >= 0; --age) {
    const Pointer& now = trail.ago(age);
    const Pointer& before = trail.ago(age + 1);
    if (!now.present) continue;
    const float fresh = 1 - float(age) / 40;
    const Ink ink = now.position.y > 0 ? Ink::Spring : now.position.y < 0 ? Ink::Pull : Ink::Text;
    if (before.present) canvas.line(before.position, now.position, 1.2F, rgba(ink, 0.6F * fresh));
    canvas.dot(now.position, age == 0 ? 6 : 3.6F, rgba(ink, std::sqrt(fresh)));
    if (wentThrough(before, now))
      canvas.ring({now.position.x, 0}, 8 + 1.2F * float(age), rgba(Ink::Text, fresh));
  }
}

// The rule as a graph, so that gain and limit show even while the pointer is away.
void drawKickRule(const Springs& m, Scene& scene) {
  constexpr float fastest = 60;
  Canvas flat(scene, scene.whole());
  const Box card = Box::around(scene.stage().at({1, 0}) + Vec2(-80, 44), {80, 44});
  flat.fill(card, rgba(0x060b1c, 0.72F));
  flat.label({card.at({0, 1}) + Vec2(8, -12), say("kick"), Ink::Text, Align::Left});
  flat.label({card.at({1, 0}) + Vec2(-6, 11), say("hand speed"), Ink::Speed, Align::Right});
  const auto limit = float(m.crossing.limit);
  const Vec2 reach(fastest, std::max(limit, 10.0F));
  Canvas graph(scene, card, Mapping::stretching({-reach, reach}, card.grown(-9)));
  graph.line({-reach.x, 0}, {reach.x, 0}, 1, rgba(Ink::Speed, 0.5F));
  graph.line({0, -reach.y}, {0, reach.y}, 1, rgba(Ink::Muted, 0.5F));
  const auto at = [&](float speed) {
    return Vec2(speed, std::clamp(float(m.crossing.gain) * speed, -limit, limit));
  };
  const float knee = std::min(limit / std::max(float(m.crossing.gain), 1e-6F), fastest);
  graph.path(std::array{at(-fastest), at(-knee), at(knee), at(fastest)}, 2, rgba(Ink::Text));
  for (int age = m.pointerTrail.size() - 2; age >= 0; --age) {
    const Pointer& now = m.pointerTrail.ago(age);
    const Pointer& before = m.pointerTrail.ago(age + 1);
    if (!wentThrough(before, now)) continue;
    const float speed = now.position.y - before.position.y;
    graph.dot({std::clamp(speed, -fastest, fastest), at(speed).y}, 4.5F,
              rgba(Ink::Speed, 1 - float(age) / 40));
  }
}

}  // namespace

void drawCrossing(const Springs& m, Scene& scene) {
  Canvas canvas = seaCanvas(m, scene);
  const Path points = surfacePoints(m.chain);
  drawLiquid(canvas, outlineOf(m, points), m.look.liquid);
  canvas.line({0, 0}, {chainWidth, 0}, 1.2F, rgba(Ink::Text, 0.55F), Shape::Dashed);
  canvas.label(
      {canvas.nudged({0, 0}, {14, 64}), say("above: side +1"), Ink::Spring, Align::Left, Face::Words, true});
  canvas.label(
      {canvas.nudged({0, 0}, {14, -64}), say("below: side −1"), Ink::Pull, Align::Left, Face::Words, true});
  drawPoints(canvas, m, points);
  drawKickRule(m, scene);
  drawPointer(canvas, m);
}

}  // namespace spindrift::springs
