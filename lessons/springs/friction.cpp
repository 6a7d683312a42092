#include "lessons/springs/drawing.h"
#include "lessons/springs/recipes.h"

namespace spindrift::springs {
namespace {

constexpr float massX = 640;

void draw(const Springs& m, Scene& scene) {
  const float range = std::max(118.0F, trailRange(m));
  Canvas canvas = chainCanvas(m, scene, scene.stage(), m.rule.friction < 0.01 ? swingRange(m, range) : range);
  const Vec2 mass(massX, m.chain.height[0]);
  // The syrup that the mass moves through: the more friction, the thicker it looks.
  const float thickness = 0.42F * std::sqrt(float(m.rule.friction));
  const Box jar{canvas.nudged({mass.x, canvas.visible().low.y}, {-62, 9}),
                canvas.nudged({mass.x, canvas.visible().high.y}, {62, -40})};
  canvas.fill(jar, rgba(Ink::Drag, 1.6F * thickness), rgba(Ink::Drag, 0.6F * thickness));
  canvas.path(std::array{jar.at({0, 1}), jar.low, jar.at({1, 0}), jar.high}, 1.5F, rgba(Ink::Faint));
  drawHeights(canvas, scene.stage());
  drawTrail(canvas, m, 0, mass.x, 0, Ink::Height);
  drawSprungMass(canvas, mass, Ink::Height);
  drawTerms(canvas, m, 0, canvas.nudged(mass, {30, 0}));
}

}  // namespace

SpringsRecipe friction() {
  SpringsRecipe r = oscillator();
  r.become("springs/friction", "A force against the motion lets it come to rest.");
  r.parameter({.id = "friction",
               .label = "Friction",
               .help = "f: the share of its speed that a point loses each frame.",
               .initial = 0.03,
               .max = 0.6,
               .logFrom = 1e-3,
               .ink = Ink::Drag},
              &Springs::rule, &Rule::friction);
  r.edit("elasticity").max = 0.1;
  r.defaults({{"start_kick", 8}});
  r.featured = {"friction", "elasticity"};
  const auto damped = [](const char* id, Phrase label, const char* f) {
    return Preset{id, label, {{"friction", f}, {"elasticity", "0.004"}}};
  };
  r.presets = {damped("ringing", "Ringing", "0.005"), damped("classic", "Classic", "0.03"),
               damped("critical", "Critical", "0.1225"), damped("sluggish", "Sluggish", "0.3")};
  r.clearPhases();
  useTwoPasses(r, {stepCode("friction")}, [](auto&... with) { accelerateWithFriction(with...); });
  r.dropObservables({"pendulum"});
  r.plots = {{"Height", {"height"}}, {"Energy", {"energy", "lost"}}, {"Phase plot", {"speed"}, "height"}};
  r.draw = draw;
  r.openingFrame = 50;
  r.drawGhost = [](const Springs& ghost, Scene& scene) { drawGhostMass(ghost, scene, 0, massX, 0); };
  r.rules = {{"Built-in", "-k*h - f*v"},
             {"Cubic spring", "-k*h^3/1000 - f*v"},
             {"Driving force", "-k*h - f*v + 0.1*sin(0.063*t)"},
             {"Gravity", "-k*h - f*v - 0.2"}};
  r.without = {"no friction", {{"friction", "0"}}};
  r.theories = oscillatorTheories("friction");
  r.pickPlace = [](const Springs& m) { return Vec2(massX, m.chain.height[0]); };
  return r;
}

}  // namespace spindrift::springs
