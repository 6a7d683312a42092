#include <algorithm>
#include <array>

#include "core/springs/energy.h"
#include "lessons/chapters/springs/drawing.h"

namespace spindrift::springs {
namespace {

constexpr float trailSpan = 300;

}  // namespace

Canvas chainCanvas(const Springs& model, Scene& scene, const Box& area, float range) {
  range = std::clamp(1.06F * scene.ghostReach, range, 2.5F * range);
  for (const double height : model.chain.height) range = std::max(range, 1.06F * float(std::abs(height)));
  Canvas canvas(scene, scene.whole(), Mapping::stretching({{0, -range}, {chainWidth, range}}, area));
  canvas.takePointer();
  return canvas;
}

void drawHeights(Canvas& canvas, const Box& area) {
  const float range = 0.95F * canvas.mapping().toWorld(area.high).y;
  const float decade = std::pow(10.0F, std::floor(std::log10(range / 2)));
  const float step = decade * (range >= 10 * decade ? 5.0F : range >= 4 * decade ? 2.0F : 1.0F);
  const int lines = std::clamp(static_cast<int>(range / step), 1, 5);
  for (int line = 1; line <= lines; ++line)
    for (const float height : {-step * float(line), step * float(line)})
      canvas.line({0, height}, {chainWidth, height}, 1, rgba(Ink::Height, 0.08F));
  canvas.line({0, 0}, {chainWidth, 0}, 1, rgba(Ink::Muted, 0.55F), Shape::Dashed);
  const float top = step * float(lines);
  canvas.label({canvas.nudged({canvas.visible().low.x, top}, {5, 0}), decimals(top, 0), Ink::Muted,
                Align::Left, Face::Numbers, true});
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

Vec2 trailPlace(const Springs& model, int which, int age, float fromX, float toX) {
  return {glm::mix(fromX, toX, float(age) / trailSpan), model.trail.ago(age)[which]};
}

void drawTrail(Canvas& canvas, const Springs& model, int which, float fromX, float toX, Ink ink) {
  const auto place = [&](int age) { return trailPlace(model, which, age, fromX, toX); };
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

std::vector<Force> forcesOn(const Springs& model, int i) {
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
  if (own) return {{noted("a"), Ink::Spring, say("your rule")}};
  std::vector<Force> forces;
  if (rule.elasticity > 0) forces.push_back({noted("spring"), Ink::Spring, say("spring")});
  if (rule.coupling > 0) forces.push_back({noted("pull"), Ink::Pull, say("pull")});
  if (rule.friction > 0) forces.push_back({noted("drag"), Ink::Drag, say("friction")});
  return forces;
}

void drawTerms(Canvas& canvas, const Springs& model, int i, Vec2 at) {
  if (!model.look.arrows) return;
  const std::vector<Force> terms = forcesOn(model, i);
  // One scale for all three, so that their lengths compare. It grows as the swing dies away.
  double scale = 100 / std::max(model.rule.elasticity * swingRange(model, 0), 0.1);
  for (const Force& term : terms) scale = std::min(scale, 90 / std::max(std::abs(term.value), 1e-9));
  Vec2 key = canvas.nudged(canvas.visible().low, {18, 18});
  for (const Force& term : terms) {
    canvas.arrow(at, canvas.nudged(at, Vec2(0, scale * term.value)), 3, rgba(term.ink));
    at = canvas.nudged(at, {14, 0});
    canvas.arrow(key, canvas.nudged(key, {18, 0}), 2, rgba(term.ink));
    canvas.label({canvas.nudged(key, {24, 0}), term.name, term.ink, Align::Left});
    key = canvas.nudged(key, {0, 18});
  }
}

void drawGhostMass(const Springs& ghost, Scene& scene, int which, float x, float trailTo) {
  Canvas canvas(scene, scene.whole(), scene.world.value());
  for (int age = 2; age < ghost.trail.size(); age += 4)
    canvas.line(trailPlace(ghost, which, age, x, trailTo), trailPlace(ghost, which, age - 2, x, trailTo),
                1.6F, rgba(Ink::Muted, 1 - float(age) / trailSpan));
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

float trailRange(const Springs& model) {
  float range = 0;
  for (int age = 0; age < model.trail.size(); ++age)
    range = std::max(range, std::abs(model.trail.ago(age).x) * std::min((trailSpan - float(age)) / 60, 1.1F));
  return range;
}

void drawPoints(Canvas& canvas, const Springs& model, std::span<const Vec2> points) {
  constexpr int mostThatShow = 160;
  if (model.look.points && sizeOf(points) <= mostThatShow)
    for (const Vec2 point : points) canvas.dot(point, sizeOf(points) > 60 ? 1.8F : 3.2F, rgba(Ink::Text));
  canvas.ring(points[model.picked()], 9, rgba(Ink::Text));
}

}  // namespace spindrift::springs
