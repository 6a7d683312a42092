#include "lessons/springs/drawing.h"
#include "lessons/springs/recipes.h"

namespace spindrift::springs {
namespace {

constexpr float massX = 660;

// The real pendulum, and hollow beside it where the spring's height would put it.
void drawPendulum(const Springs& m, Scene& scene, const Box& area) {
  Canvas canvas(scene, scene.whole(), Mapping::containing({{-1.1F, -1.35F}, {1.1F, 0.75F}}, area));
  const auto bob = [](double arc) { return direction(float(arc / Pendulum::length) - pi / 2); };
  for (int degrees = -90; degrees <= 90; degrees += 6)
    canvas.dot(direction(float(degrees - 90) * pi / 180), 1, rgba(Ink::Faint));
  canvas.line({0, 0}, bob(m.chain.height[0]), 1.2F, rgba(Ink::Height, 0.7F), Shape::Dashed);
  canvas.line({0, 0}, bob(m.pendulum.arc), 2, rgba(Ink::Muted));
  canvas.dot({0, 0}, 3.5F, rgba(Ink::Text));
  canvas.bead(bob(m.pendulum.arc), 9, rgba(Ink::Pressure));
  canvas.ring(bob(m.chain.height[0]), 13, rgba(Ink::Height));
  canvas.label({canvas.nudged({0, -1}, {0, -34}), say("pendulum"), Ink::Pressure});
  canvas.label({canvas.nudged({0, -1}, {0, -52}), say("ring: the spring's answer"), Ink::Height});
}

void draw(const Springs& m, Scene& scene) {
  const Box stage = scene.stage();
  Canvas canvas =
      chainCanvas(m, scene, {stage.low, stage.at({0.7F, 1})}, swingRange(m, std::max(110.0F, trailRange(m))));
  const Vec2 mass(massX, m.chain.height[0]);
  drawHeights(canvas, stage);
  drawTrail(canvas, m, 0, mass.x, 0, Ink::Height);
  drawSprungMass(canvas, mass, Ink::Height);
  drawTerms(canvas, m, 0, canvas.nudged(mass, {30, 0}));
  drawPendulum(m, scene, {stage.at({0.72F, 0}), stage.high});
}

}  // namespace

SpringsRecipe oscillator() {
  SpringsRecipe r = basics();
  r.become("springs/oscillator", "One point, one spring, three lines of code.");
  r.hint = "Click above or below the line to kick";
  r.parameter({.id = "elasticity",
               .label = "Elasticity",
               .help = "k: how hard the spring pulls back for each unit of height.",
               .initial = 0.004,
               .max = 5,  // past the stability limit, so that the first page can cross it
               .logFrom = 1e-4,
               .ink = Ink::Spring},
              &Springs::rule, &Rule::elasticity);
  r.parameter({.id = "arrows",
               .label = "Force arrows",
               .help = "Draws each term of the acceleration.",
               .initial = 1,
               .scope = Scope::View},
              &Springs::look, &ChainLook::arrows);
  r.defaults({{"start_kick", 4}});
  r.featured = {"elasticity", "start_kick"};
  r.presets = {{"classic", "Classic", {{"elasticity", "0.004"}}},
               {"soft", "Soft", {{"elasticity", "0.001"}}},
               {"stiff", "Stiff", {{"elasticity", "0.016"}}}};
  useTwoPasses(r, {stepCode("spring")}, [](auto&... with) { accelerateSpring(with...); });
  r.phase({"pendulum", {stepCode("pendulum")}},
          [](Springs& m, Turn, auto trace) { swing(m.pendulum, m.rule, trace); });
  r.editAction("kick").fixedCount = 1;
  r.observable({"pendulum", "pendulum", Ink::Pressure}, [](const Springs& m) { return m.pendulum.arc; });
  r.plots[0].series = {"height", "pendulum"};
  r.draw = draw;
  r.openingFrame = 215;
  r.drawGhost = [](const Springs& ghost, Scene& scene) { drawGhostMass(ghost, scene, 0, massX, 0); };
  r.rules = {{"Built-in", "-k*h"},
             {"Cubic spring", "-k*h^3/1000"},
             {"Driving force", "-k*h + 0.02*sin(0.063*t)"},
             {"Gravity", "-k*h - 0.2"}};
  r.without = {"no spring", {{"elasticity", "0"}}};
  r.theories = oscillatorTheories("0");
  r.pickPlace = [](const Springs& m) { return Vec2(massX, m.chain.height[0]); };
  return r;
}

}  // namespace spindrift::springs
