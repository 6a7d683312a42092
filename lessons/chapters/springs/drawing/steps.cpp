#include "lessons/chapters/springs/drawing.h"

namespace spindrift::springs {
namespace {

// The view is cut in two: heights in time on the left, and a dial with the same heights on the right.
struct StepsLayout {
  Box strip;
  Vec2 centre{};
  float radius = 0;

  explicit StepsLayout(const Scene& scene) {
    const Box stage = scene.stage();
    radius = std::min(stage.size().y / 2, 0.26F * stage.size().x);
    centre = {stage.high.x - radius, stage.centre().y};
    strip = {{stage.low.x, centre.y - radius}, centre + Vec2(-radius, radius)};
  }
  // Its x is the speed over √k, so that a real spring goes round a circle.
  Canvas dial(Scene& scene) const {
    return {scene, scene.whole(), {Vec2(scene.world.value().scale.y), centre}};
  }
};

Vec2 onDial(const Stepping& m, Motion motion) {
  return {motion.speed / std::sqrt(m.rule.elasticity), motion.height};
}

// How many frames of the trail make up this many swings.
int framesIn(const Stepping& m, double swings) {
  return std::clamp(nearestInt(swings * 2 * std::numbers::pi / (std::sqrt(m.rule.elasticity) * m.dt)), 12,
                    299);
}

Vec2 trailPlace(const Stepping& m, int age) {
  return {stepsX * (1 - float(age) / float(framesIn(m, 2))), m.trail.ago(age).x};
}

Ink inkOfMethod(Integrator method) {
  return method == Integrator::Euler ? Ink::Divergence : Ink::Height;
}

QString nameOfMethod(Integrator method) {
  return method == Integrator::Euler ? say("forward Euler") : say("semi-implicit");
}

// A stem for each frame, under the curve that they stand in for.
void drawSamples(Canvas& canvas, const Stepping& m) {
  const int span = framesIn(m, 2);
  const int frames = std::min(span, m.trail.size() - 1);
  const Ink ink = inkOfMethod(m.method);
  const float gap = stepsX * canvas.mapping().scale.x / float(span);
  const auto light = [&](float age) { return std::min(1.0F, 1.7F * (1 - age / float(span))); };
  for (int age = frames; age >= 0; --age) {
    const Vec2 at = trailPlace(m, age);
    canvas.line({at.x, 0}, at, 1, rgba(ink, std::min(0.16F * gap, 0.5F) * light(float(age))));
    if (age > 0) canvas.line(at, trailPlace(m, age - 1), 1.8F, rgba(ink, light(float(age))));
    if (gap > 4) canvas.dot(at, 2.8F, rgba(ink, light(float(age))));
  }
  const int pieces = std::max(240 / span, 1);
  const auto turn = float(std::sqrt(m.rule.elasticity) * m.dt);
  for (int age = frames; age > 0; --age) {
    const Vec2 from = onDial(m, {m.trail.ago(age).z, m.trail.ago(age).w});
    const auto place = [&](int piece) {
      const float share = float(piece) / float(pieces);
      const Vec2 round = direction(share * turn);
      return Vec2(glm::mix(trailPlace(m, age).x, trailPlace(m, age - 1).x, share),
                  piece == pieces ? m.trail.ago(age - 1).z : from.x * round.y + from.y * round.x);
    };
    for (int piece = 0; piece < pieces; ++piece)
      canvas.line(place(piece), place(piece + 1), 1.1F, rgba(Ink::Pull, light(float(age))));
  }
}

// Where the method that is not running would lead from here, until it leaves the dial.
void drawOtherMethod(Canvas& dial, const Stepping& m, Integrator other, float range) {
  const int frames = framesIn(m, 3);
  Motion motion = m.stepped();
  for (int frame = 0; frame < frames; ++frame) {
    const Vec2 from = onDial(m, motion);
    motion = afterStep(motion, other, m.rule.elasticity, m.dt);
    Vec2 to = onDial(m, motion);
    const float beyond = std::min((glm::length(to) - range) / (glm::length(to) - glm::length(from)), 1.0F);
    const bool leaves = glm::length(to) > range;
    if (leaves) to = glm::mix(to, from, std::max(beyond, 0.0F));
    const Rgba colour = rgba(inkOfMethod(other), 0.9F - 0.7F * float(frame) / float(frames));
    dial.line(from, to, 1, faded(colour, 0.5F));
    if (leaves) return;
    dial.dot(to, 1.5F, colour);
  }
}

void drawStepsDial(Canvas& dial, const Stepping& m, float range) {
  const Integrator other = m.method == Integrator::Euler ? Integrator::SemiImplicit : Integrator::Euler;
  const Ink ink = inkOfMethod(m.method);
  const float scale = dial.mapping().scale.x;
  const Vec2 exact = onDial(m, m.exact);
  dial.dot({}, range * scale, rgba(Ink::Height, 0.05F));
  dial.arrow({-range, 0}, {range, 0}, 1, rgba(Ink::Faint));
  dial.arrow({0, -range}, {0, range}, 1, rgba(Ink::Faint));
  dial.label({dial.nudged({range, 0}, {-2, -12}), say("speed"), Ink::Speed, Align::Right});
  dial.label({dial.nudged({0, range}, {8, -8}), say("height"), Ink::Height, Align::Left});
  Path circle;
  for (int piece = 0; piece <= 96; ++piece)
    circle.push_back(glm::length(exact) * direction(float(piece) * pi / 48));
  dial.path(circle, 1.1F, rgba(Ink::Pull));
  if (m.forecast) drawOtherMethod(dial, m, other, range);

  const int span = framesIn(m, m.method == Integrator::Euler ? 3 : 1);
  const auto was = [&](int age) { return onDial(m, {m.trail.ago(age).x, m.trail.ago(age).y}); };
  for (int age = std::min(span, m.trail.size() - 1); age > 0; --age) {
    const float light = 1 - 0.8F * float(age) / float(span);
    dial.triangles(std::array{Corner{{}, rgba(ink, 0)}, Corner{was(age), rgba(ink, 0.22F * light * light)},
                              Corner{was(age - 1), rgba(ink, 0.22F * light * light)}});
  }
  for (int age = std::min(span, m.trail.size() - 1); age > 0; --age) {
    const Rgba colour = rgba(ink, 1 - 0.8F * float(age) / float(span));
    dial.line(was(age), was(age - 1), 1.4F, colour);
    dial.dot(was(age), 2.1F, colour);
  }
  dial.ring(exact, 10, rgba(Ink::Pull));
  dial.bead(onDial(m, m.stepped()), 6, rgba(ink));
}

void drawStepsKey(Scene& scene, const Stepping& m) {
  const Integrator other = m.method == Integrator::Euler ? Integrator::SemiImplicit : Integrator::Euler;
  Canvas canvas(scene, scene.whole());
  Vec2 at(18, 18);
  const auto entry = [&](const QString& name, Ink ink, Shape shape) {
    canvas.line(at, at + Vec2(18, 0), 2, rgba(ink), shape);
    canvas.label({at + Vec2(24, 0), name, ink, Align::Left, Face::Words, true});
    at.y += 17;
  };
  if (m.forecast) entry(say("%1, from here").arg(nameOfMethod(other)), inkOfMethod(other), Shape::Dashed);
  entry(say("exact"), Ink::Pull, Shape::Solid);
  entry(nameOfMethod(m.method), inkOfMethod(m.method), Shape::Solid);
}

}  // namespace

float stepsReach(const Stepping& m) {
  float reach = std::max(glm::length(onDial(m, m.exact)), glm::length(onDial(m, m.stepped())));
  for (int age = 0; age < std::min(framesIn(m, 2), m.trail.size()); ++age)
    reach = std::max(reach, glm::length(onDial(m, {m.trail.ago(age).x, m.trail.ago(age).y})));
  return reach;
}

void drawSteps(const Stepping& m, Scene& scene) {
  const StepsLayout layout(scene);
  const float own = std::max({10.0F, 1.75F * glm::length(onDial(m, m.exact)), 1.2F * stepsReach(m)});
  const float range = std::clamp(1.06F * scene.ghostReach, own, 2.5F * own);
  Canvas canvas(scene, scene.whole(), Mapping::stretching({{0, -range}, {chainWidth, range}}, layout.strip));
  canvas.takePointer();
  Canvas dial = layout.dial(scene);
  const Vec2 mass(stepsX, m.chain.height[0]);
  canvas.line({0, 0}, {chainWidth, 0}, 1, rgba(Ink::Muted, 0.55F), Shape::Dashed);
  drawSamples(canvas, m);
  canvas.line(mass, canvas.mapping().toWorld(dial.mapping().toScene(onDial(m, m.stepped()))), 1,
              rgba(Ink::Muted, 0.6F), Shape::Dashed);
  drawStepsDial(dial, m, range);
  drawSprungMass(canvas, mass, inkOfMethod(m.method));
  canvas.ring({stepsX, m.exact.height}, 19, rgba(Ink::Pull));
  drawStepsKey(scene, m);
}

void drawGhostSteps(const Stepping& ghost, Scene& scene) {
  Canvas canvas(scene, scene.whole(), scene.world.value());
  for (int age = 1; age < std::min(framesIn(ghost, 2), ghost.trail.size()); age += 2)
    canvas.line(trailPlace(ghost, age), trailPlace(ghost, age - 1), 1.6F, rgba(Ink::Muted));
  canvas.dot({stepsX, ghost.chain.height[0]}, 14, rgba(Ink::Muted, 0.25F));
  canvas.ring({stepsX, ghost.chain.height[0]}, 14, rgba(Ink::Muted));
  StepsLayout(scene).dial(scene).ring(onDial(ghost, ghost.stepped()), 6, rgba(Ink::Muted));
}

}  // namespace spindrift::springs
