#include "lessons/metal/drawing.h"
#include "lessons/metal/recipes.h"

namespace spindrift::metal {
namespace {

constexpr int framesBetweenShakes = 3 * framesPerSecond;
constexpr double shakeSpeed = 7;

void draw(const Metal& m, Scene& scene) {
  Canvas canvas = sheetCanvas(m, scene);
  paintSheet(canvas, m, "metal_plain.frag");
  drawAutoplay(canvas, m);
  if (!m.look.diagram) return;
  drawSprings(canvas, m);
  drawKey(
      canvas,
      {{say("plotted point"), Ink::Height}, {say("spring"), Ink::Spring}, {say("rest place"), Ink::Muted}});
}

double strays(const Metal& m) {
  int count = 0;
  for (int i = 0; i < m.balls.size(); ++i)
    count += glm::distance(m.balls.position[i], m.balls.rest[i]) > 1 ? 1 : 0;
  return count;
}

QString whyBlownUp(const Metal& m) {
  if (m.feel.spring < springLimit(m.feel)) return say("A point has travelled more than a million units.");
  return say("The spring is %1, past its limit of %2, so each point overshoots its rest place by more every "
             "frame.")
      .arg(decimals(m.feel.spring, 2), decimals(springLimit(m.feel), 2));
}

void addParameters(MetalRecipe& r) {
  r.parameter({.id = "spring",
               .label = "Spring",
               .help = "How hard a point is pulled for each unit of distance from its rest place.",
               .initial = 0.01,
               .max = 6,
               .logFrom = 1e-3,
               .ink = Ink::Spring},
              &Metal::feel, &Feel::spring);
  r.parameter({.id = "viscosity",
               .label = "Viscosity",
               .help = "Really drag: each unit takes 2% of a point's velocity every frame.",
               .initial = 4,
               .max = 30,
               .logFrom = 0.25,
               .ink = Ink::Drag},
              &Metal::feel, &Feel::viscosity);
  r.parameter({.id = "grid",
               .label = "Grid",
               .help = "The pattern of the rest places.",
               .choices = {{"hexagonal", "Hexagonal"}, {"square", "Square"}}},
              &Metal::lattice, &Lattice::pattern);
  r.parameter({.id = "spacing",
               .label = "Spacing",
               .help = "The distance between neighbouring rest places.",
               .initial = 40,
               .min = 15,
               .max = 70},
              &Metal::lattice, &Lattice::spacing);
  r.parameter({.id = "autoplay",
               .label = "Autoplay",
               .help = "Shakes the points every three seconds, until you take over.",
               .initial = 1},
              &Metal::autoplay);
  r.parameter({.id = "diagram",
               .label = "Show springs",
               .help = "Draws the points, their rest places and what acts on them.",
               .initial = 1,
               .scope = Scope::View},
              &Metal::look, &Look::diagram);
  r.parameter({.id = "pick",
               .label = "Plotted point",
               .help = "The point whose height is plotted. Shift-click in the view to choose it.",
               .max = mostPoints - 1,
               .scope = Scope::Probe},
              &Metal::look, &Look::pick);
  r.drop({"layout", "gap", "block", "sample"});
  r.edit("count").label = "Points";
  r.edit("count").max = mostPoints;
  r.defaults({{"count", 61}, {"radius", 13}, {"speed", shakeSpeed}});
}

void addObservables(MetalRecipe& r) {
  r.dropObservables({"distance", "evaluations", "effort", "wrong"});
  r.observable({"height", "height above rest", Ink::Height},
               [](const Metal& m) { return m.balls.position[m.picked()].y - m.balls.rest[m.picked()].y; });
  r.observable({"kinetic", "kinetic", Ink::Speed}, [](const Metal& m) { return kineticEnergy(m.balls); });
  r.observable({"potential", "potential", Ink::Potential},
               [](const Metal& m) { return potentialEnergy(m.balls, m.feel); });
  r.observable({"strays", "points over 1 from rest", Ink::Pressure}, strays);
  r.plots = {{"Height", {"height"}}, {"Energy", {"energy", "kinetic", "potential"}}};
}

}  // namespace

MetalRecipe springs() {
  MetalRecipe r = blocks();
  r.become("metal/springs", "Tie every ball to a place of its own, and the sheet heals.");
  r.hint = "Drag a point and let go  ·  Shift-click to plot one";
  r.blank.sprung = true;
  addParameters(r);
  addObservables(r);
  r.featured = {"spring", "viscosity", "grid", "autoplay", "diagram"};
  const auto feel = [](const char* id, Phrase label, const char* spring, const char* viscosity) {
    return Preset{id, label, {{"spring", spring}, {"viscosity", viscosity}}};
  };
  r.presets = {feel("loose", "Loose", "0.003", "1.5"), feel("classic", "Classic", "0.01", "4"),
               feel("tight", "Tight", "0.1", "2"), feel("thick", "Thick", "0.01", "20")};
  r.action({"shove", {"VX", "VY"}}, [](Metal& m, const Arguments& with) {
    for (Xy& velocity : m.balls.velocity) velocity += Xy(with[0], with[1]);
  });
  r.clearPhases();
  r.phase(
      {"shake", {motionCode("shake")}}, [](Metal& m, Turn) { shake(m.balls, shakeSpeed, m.seed, m.frame); },
      [](const Metal& m) {
        return onceIf(m.playsItself() && m.frame > 0 && m.frame % framesBetweenShakes == 0);
      });
  addSpringPhase(r);
  addHoldPhase(r);
  addMovePhase(r);
  r.drawingCode = {{"grid", {{"core/metal/lattice.cpp", "lattice"}}}};
  r.newCode = "spring";
  r.profile = {};
  r.pickAt = [](const Metal& m, Vec2 place) { return nearestBall(m.balls, place); };
  r.pickName = [](const Metal& m) { return say("point %1").arg(m.picked()); };
  r.stability = [](const Metal& m) {
    return Meter{m.feel.spring, springLimit(m.feel), "spring, out of 2(1 + d)/d"};
  };
  r.whyBlownUp = whyBlownUp;
  r.draw = draw;
  r.openingFrame = 11;
  r.without = {"no springs", {{"spring", "0"}}};
  r.theories = {
      {"period", "2*pi/acos((1 + (1 - 0.02*viscosity)*(1 - spring))/(2*sqrt(1 - 0.02*viscosity)))"}};
  return r;
}

}  // namespace spindrift::metal
