#include <algorithm>
#include <array>

#include "core/chain/energy.h"
#include "lessons/recipe.h"
#include "lessons/springs/drawing.h"

namespace spindrift::springs {
namespace {

constexpr float trailSpan = 300;

// What the end points see beyond the ends: walls, mirror images or the far end.
void drawBeyond(Canvas& canvas, const Springs& m, float radius) {
  const int count = m.chain.size();
  for (const int end : {0, count - 1}) {
    const int out = end == 0 ? -1 : 1;
    const Vec2 last(pointX(end, count), m.chain.height[end]);
    const float gap = std::clamp(pointX(1, count) * canvas.mapping().scale.x, 10.0F, 24.0F);
    const Vec2 ghost =
        canvas.nudged({last.x, heightAt(m.chain, end + out, m.rule.ends)}, {float(out) * gap, 0});
    canvas.line(last, ghost, 1.3F, rgba(Ink::Muted, 0.7F), Shape::Dashed);
    if (m.rule.ends == Ends::Fixed) {
      canvas.line(canvas.nudged(ghost, {0, -46}), canvas.nudged(ghost, {0, 46}), 3, rgba(Ink::Muted));
      for (int y = -40; y <= 44; y += 12)
        canvas.line(canvas.nudged(ghost, Vec2(0, y)), canvas.nudged(ghost, Vec2(out * 7, y - 7)), 1.2F,
                    rgba(Ink::Muted, 0.7F));
    } else {
      canvas.ring(ghost, std::max(radius, 3.0F), rgba(Ink::Muted));
    }
  }
}

// Arcs to the points that the picked one feels, as thick as their pull is strong.
void drawReach(Canvas& canvas, const Springs& m, std::span<const Vec2> points) {
  const int i = m.picked();
  for (int j = 1; j <= m.rule.reach; ++j)
    for (const int other : {i - j, i + j}) {
      if (other < 0 || other >= sizeOf(points)) continue;
      const Vec2 control = canvas.nudged((points[i] + points[other]) / 2.0F, {0, 46 * float(j)});
      Path arc;
      for (int step = 0; step <= 20; ++step)
        arc.push_back(quadraticBezier(points[i], control, points[other], float(step) / 20));
      canvas.path(arc, 2.6F / float(j), rgba(Ink::Pull));
      if (other < i && canvas.mapping().scale.x * pointX(1, sizeOf(points)) > 12)
        canvas.label({canvas.nudged(arc[12], {-6, 9}), j == 1 ? "c" : QString("c/%1").arg(j), Ink::Pull});
    }
}

}  // namespace

Canvas chainCanvas(const Springs& model, Scene& scene, const Box& area, float range) {
  range = std::clamp(1.06F * scene.ghostReach, range, 2.5F * range);
  for (const double height : model.chain.height) range = std::max(range, 1.06F * float(std::abs(height)));
  Canvas canvas(scene, scene.whole(), Mapping::stretching({{0, -range}, {chainWidth, range}}, area));
  canvas.takePointer();
  return canvas;
}

void drawBaseline(Canvas& canvas, float from, float to) {
  canvas.line({from, 0}, {to, 0}, 1, rgba(Ink::Faint), Shape::Dashed);
}

void drawSprungMass(Canvas& canvas, Vec2 mass, Ink ink) {
  constexpr int turns = 11;
  constexpr int pieces = 16 * turns;
  const Vec2 foot = canvas.nudged({mass.x, canvas.visible().low.y}, {0, 12});
  const Vec2 top = canvas.nudged(mass, {0, -13});
  Vec2 previous = foot;
  for (int piece = 1; piece <= pieces; ++piece) {
    const float along = float(piece) / pieces;
    const Vec2 round = direction(2 * pi * turns * along);
    const float taper = glm::smoothstep(0.0F, 0.06F, std::min(along, 1 - along));
    const Vec2 next = canvas.nudged(glm::mix(foot, top, along), taper * Vec2(15 * round.y, -3 * round.x));
    const float nearness = 0.5F + 0.5F * round.x;
    canvas.line(previous, next, 1.4F + nearness, glm::mix(rgba(0x5a3d1c), rgba(Ink::Spring), nearness));
    previous = next;
  }
  canvas.line(canvas.nudged(foot, {-26, 0}), canvas.nudged(foot, {26, 0}), 4, rgba(Ink::Faint));
  canvas.bead(mass, 14, rgba(ink));
}

void drawTrail(Canvas& canvas, const Springs& model, int which, float fromX, float toX, Ink ink) {
  const auto place = [&](int age) {
    return Vec2(glm::mix(fromX, toX, float(age) / trailSpan), model.trail.ago(age)[which]);
  };
  for (int age = 1; age < model.trail.size(); ++age) {
    const Rgba wash = rgba(ink, 0.2F * (1 - float(age) / trailSpan));
    const Corner newer{place(age - 1), wash};
    const Corner older{place(age), wash};
    const Corner newerFoot{{newer.position.x, 0}, faded(wash, 0.1F)};
    const Corner olderFoot{{older.position.x, 0}, faded(wash, 0.1F)};
    canvas.triangles(std::array{newer, older, olderFoot, newer, olderFoot, newerFoot});
  }
  for (int age = model.trail.size() - 1; age > 0; --age)
    canvas.line(place(age), place(age - 1), 2, glm::mix(rgba(ink), rgba(0x10141d), float(age) / trailSpan));
}

void drawTerms(Canvas& canvas, const Springs& model, int i, Vec2 at) {
  if (!model.look.arrows) return;
  struct Term {
    double value;
    Ink ink;
    Phrase name;
    bool present;
  };
  // From the kernel itself, run on a copy.
  Chain chain = model.chain;
  Notes notes;
  const Rule& rule = model.rule;
  const bool own = model.own != OwnRule::None;
  if (own)
    accelerateByOwnRule(chain, {model.own, rule, model.frame}, Traced(&notes, {i}));
  else
    accelerateWithReach(chain, rule, Traced(&notes, {i}));
  const auto noted = [&](std::string_view name) {
    const auto found = std::ranges::find(notes.rbegin(), notes.rend(), name, &Note::name);
    return found != notes.rend() && std::isfinite(found->value.x) ? found->value.x : 0;
  };
  const std::array terms{Term{noted("a"), Ink::Spring, "your rule", own},
                         Term{noted("spring"), Ink::Spring, "spring", !own && rule.elasticity > 0},
                         Term{noted("pull"), Ink::Pull, "pull", !own && rule.coupling > 0},
                         Term{noted("drag"), Ink::Drag, "friction", !own && rule.friction > 0}};
  // One scale for all three, so that their lengths compare.
  double scale = 260;
  for (const Term& term : terms) scale = std::min(scale, 90 / std::max(std::abs(term.value), 1e-9));
  Vec2 key = canvas.nudged(canvas.visible().low, {18, 18});
  for (const Term& term : terms) {
    if (!term.present) continue;
    canvas.arrow(at, canvas.nudged(at, Vec2(0, scale * term.value)), 2.4F, rgba(term.ink));
    at = canvas.nudged(at, {12, 0});
    canvas.arrow(key, canvas.nudged(key, {18, 0}), 2, rgba(term.ink));
    canvas.label({canvas.nudged(key, {24, 0}), say(term.name), term.ink, Align::Left});
    key = canvas.nudged(key, {0, 18});
  }
}

void drawGhostMass(const Springs& ghost, Scene& scene, int which, float x, float trailTo) {
  Canvas canvas(scene, scene.whole(), scene.world.value());
  for (int age = 2; age < ghost.trail.size(); age += 4)
    canvas.line({glm::mix(x, trailTo, float(age) / trailSpan), ghost.trail.ago(age)[which]},
                {glm::mix(x, trailTo, float(age - 2) / trailSpan), ghost.trail.ago(age - 2)[which]}, 1.6F,
                rgba(Ink::Muted, 1 - float(age) / trailSpan));
  const Vec2 mass(x, ghost.chain.height[which]);
  if (!canvas.visible().contains(mass)) {
    const float way = glm::sign(mass.y);
    const Vec2 edge =
        canvas.nudged(glm::clamp(mass, canvas.visible().low, canvas.visible().high), {-34, -36 * way});
    canvas.arrow(canvas.nudged(edge, {0, -22 * way}), edge, 2, rgba(Ink::Muted));
    canvas.label({canvas.nudged(edge, {-10, -12 * way}), say("ghost at %1").arg(decimals(mass.y, 0)),
                  Ink::Muted, Align::Right});
  }
  canvas.dot(mass, 14, rgba(Ink::Muted, 0.25F));
  canvas.ring(mass, 14, rgba(Ink::Muted));
}

void drawGhostChain(const Springs& ghost, Scene& scene) {
  constexpr float dash = 5;
  Canvas canvas(scene, scene.whole(), scene.world.value());
  const Path line = outlineOf(ghost, surfacePoints(ghost.chain));
  // The dashes are laid out across the view, since the pieces of the line may be far shorter than one.
  const float step = dash / canvas.mapping().scale.x;
  const auto at = [&](float x) {
    const auto after =
        std::ranges::lower_bound(line.begin() + 1, line.end() - 1, x, {}, [](Vec2 p) { return p.x; });
    return glm::mix(after[-1], after[0], (x - after[-1].x) / std::max(after[0].x - after[-1].x, 1e-6F));
  };
  for (int k = 0; line.front().x + float(k + 1) * step < line.back().x; k += 2) {
    const float x = line.front().x + float(k) * step;
    canvas.line(at(x), at(x + step), 1.7F, rgba(Ink::Text, 0.75F));
  }
}

float swingRange(const Springs& model, float atLeast) {
  const double stored = std::max(energy(model.chain, model.rule, model.gains()), 0.0);
  const double swing = std::sqrt(2 * stored / std::max(model.rule.elasticity, 0.001));
  return std::max(atLeast, 1.3F * float(swing));
}

void drawPoints(Canvas& canvas, const Springs& model, std::span<const Vec2> points) {
  constexpr int mostThatShow = 160;
  if (model.look.points && sizeOf(points) <= mostThatShow)
    for (const Vec2 point : points) canvas.dot(point, sizeOf(points) > 60 ? 1.8F : 3.2F, rgba(Ink::Text));
  canvas.ring(points[model.picked()], 9, rgba(Ink::Text));
}

void drawBeadChain(const Springs& model, Scene& scene) {
  const Box stage = scene.stage();
  Canvas canvas = chainCanvas(model, scene, {stage.low + Vec2(28, 0), stage.high - Vec2(28, 0)}, 72);
  const Path points = surfacePoints(model.chain);
  const float radius = std::clamp(0.29F * pointX(1, sizeOf(points)) * canvas.mapping().scale.x, 1.2F, 9.0F);
  drawBaseline(canvas);
  for (const Vec2 point : points)
    canvas.line({point.x, 0}, point, 1, rgba(Ink::Height, radius > 2 ? 0.24F : 0.12F));
  canvas.path(points, 1.6F, rgba(0x3f7cc8));
  drawBeyond(canvas, model, radius);
  if (model.rule.reach > 1 && model.look.arrows) drawReach(canvas, model, points);
  for (int i = 0; i < sizeOf(points); ++i) {
    // Brighter where the motion is.
    const float hurry = std::tanh(0.35F * float(std::abs(model.chain.speed[i])));
    const Rgba colour = glm::mix(rgba(Ink::Height), rgba(0xc8f3ff), hurry);
    canvas.dot(points[i], 3.4F * radius, faded(colour, 0.1F + 0.4F * hurry), Shape::Halo);
    canvas.dot(points[i], radius, colour);
  }
  const Vec2 picked = points[model.picked()];
  canvas.ring(picked, radius + 6, rgba(Ink::Text));
  drawTerms(canvas, model, model.picked(), canvas.nudged(picked, {radius + 15, 0}));
}

}  // namespace spindrift::springs
