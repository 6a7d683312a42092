#include "lessons/chapters/springs/drawing.h"
#include "lessons/chapters/waves/drawing.h"

namespace spindrift::waves {
namespace {

constexpr float trailFrames = 240;

int shownFrames(const Resonator& m) {
  return std::min(m.trail.size(), int(trailFrames));
}

// Both in time, so that the lag can be seen between their crests.
void drawPushAndSwing(Canvas& canvas, const Resonator& m, float range) {
  const float perPush = m.drive > 0 ? 0.3F * range / float(m.drive) : 0;
  const auto swing = [&](int age) { return Vec2(-age, m.trail.ago(age).x); };
  const auto push = [&](int age) { return Vec2(-age, perPush * m.trail.ago(age).y); };
  std::vector<Corner> wash;
  for (int age = 1; age < shownFrames(m); ++age) {
    const Rgba tint = rgba(Ink::Height, 0.3F * (1 - float(age) / trailFrames));
    const Corner foot{{-age, 0}, faded(tint, 0.1F)};
    wash.insert(wash.end(), {{swing(age - 1), tint},
                             {swing(age), tint},
                             foot,
                             {swing(age - 1), tint},
                             foot,
                             {{1 - age, 0}, foot.colour}});
  }
  canvas.triangles(wash);
  canvas.line({-trailFrames, 0}, {45, 0}, 1, rgba(Ink::Muted, 0.55F), Shape::Dashed);
  for (int age = shownFrames(m) - 1; age > 0; --age) {
    const float old = float(age) / trailFrames;
    canvas.line(push(age), push(age - 1), 1.5F, glm::mix(rgba(Ink::Pressure), rgba(0x10141d), old));
    canvas.line(swing(age), swing(age - 1), 2.4F, glm::mix(rgba(Ink::Height), rgba(0x10141d), old));
  }
  springs::drawSprungMass(canvas, Vec2(0, m.height), Ink::Height);
  const Vec2 beside = canvas.nudged(Vec2(0, m.height), {28, 0});
  canvas.arrow(beside, beside + Vec2(0, perPush * m.push()), 3.5F, rgba(Ink::Pressure));
  canvas.label({canvas.nudged(beside, {8, 0}), say("push"), Ink::Pressure, Align::Left});
}

void drawResonanceCurve(const Resonator& m, Scene& scene, const Box& area) {
  const double own = naturalFrequency(m.elasticity);
  const auto widest = float(std::max(2.2 * own, 1.1 * m.frequency));
  const auto steady = [&](double frequency) {
    return float(m.drive * steadyResponse(frequency, m.elasticity, m.friction).size);
  };
  float highest = std::max({float(m.lastSwing), 1.0F, m.friction > 0.002 ? steady(own) : 0});
  for (const Sighting& seen : m.sightings) highest = std::max(highest, seen.swing);
  Canvas card(scene, scene.whole());
  card.fill(area, rgba(0x11151f));
  card.label({{area.centre().x, area.high.y - 13}, say("the swing at each frequency"), Ink::Text});
  Canvas graph(scene, area,
               Mapping::stretching({{0, 0}, {widest, 1.1F * highest}},
                                   {area.low + Vec2(14, 26), area.high - Vec2(12, 26)}));
  for (int line = 1; line <= 4; ++line)
    graph.line(Vec2(0, highest * float(line) / 4), Vec2(widest, highest * float(line) / 4), 1,
               rgba(Ink::Height, 0.1F));
  graph.arrow({0, 0}, {widest, 0}, 1, rgba(Ink::Muted));
  if (m.showCurve)
    graph.line(Vec2(own, 0), Vec2(own, 1.1F * highest), 1, rgba(Ink::Spring, 0.6F), Shape::Dashed);
  for (int piece = 1; m.showCurve && piece < 200; ++piece) {
    const Vec2 across = widest * Vec2(piece, piece + 1) / 200.0F;
    graph.line({across.x, std::min(steady(across.x), 2 * highest)},
               {across.y, std::min(steady(across.y), 2 * highest)}, 1.5F, rgba(Ink::Pull));
  }
  for (const Sighting& seen : m.sightings) {
    if (seen.frequency == 0) continue;
    const Vec2 top(seen.frequency, seen.swing);
    graph.line({top.x, 0}, top, 2, rgba(Ink::Height, seen.steady ? 0.35F : 0.12F));
    graph.dot(top, 3.2F, rgba(Ink::Height), seen.steady ? Shape::Solid : Shape::Ring);
  }
  const Vec2 now(m.frequency, m.lastSwing);
  graph.line({now.x, 0}, now, 1.5F, rgba(Ink::Pressure));
  graph.bead(now, 5, rgba(Ink::Pressure));
  const bool past = m.frequency > own && now.x < 0.8F * widest;
  graph.label({graph.nudged(now, {past ? 10 : -10, 6}), decimals(now.y, 1), Ink::Text,
               past ? Align::Left : Align::Right, Face::Numbers});
  const float under = std::clamp(now.x, 0.2F * widest, 0.8F * widest);
  graph.label({graph.nudged({under, 0}, {0, -13}), "ω = " + decimals(now.x, 3), Ink::Pressure});
}

}  // namespace

float reachOfSwing(const Resonator& m) {
  float reach = float(std::abs(m.height));
  for (int age = 0; age < m.trail.size(); ++age)
    reach = std::max(reach, std::abs(m.trail.ago(age).x) * std::min(float(300 - age) / 60, 1.0F));
  return reach;
}

void drawResonator(const Resonator& m, Scene& scene) {
  const Box stage = scene.stage();
  const float range = std::max({56.0F, 1.15F * reachOfSwing(m), 1.15F * scene.ghostReach});
  Canvas canvas(
      scene, scene.whole(),
      Mapping::stretching({{-trailFrames, -range}, {60, range}}, {stage.low, stage.at({0.58F, 1})}));
  canvas.takePointer();
  drawPushAndSwing(canvas, m, range);
  scene.aside = Box{stage.at({0.61F, 0}), stage.high};
  drawResonanceCurve(m, scene, *scene.aside);
}

void drawGhostResonator(const Resonator& ghost, Scene& scene) {
  Canvas canvas(scene, scene.whole(), scene.world.value());
  for (int age = 2; age < shownFrames(ghost); age += 4)
    canvas.line({-age, ghost.trail.ago(age).x}, {2 - age, ghost.trail.ago(age - 2).x}, 1.6F,
                rgba(Ink::Muted, 1 - float(age) / trailFrames));
  canvas.ring(Vec2(0, ghost.height), 14, rgba(Ink::Muted));
}

}  // namespace spindrift::waves
