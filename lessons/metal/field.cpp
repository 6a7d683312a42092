#include "lessons/metal/drawing.h"
#include "lessons/metal/recipes.h"

namespace spindrift::metal {
namespace {

void draw(const Metal& m, Scene& scene) {
  const auto [area, graphArea] = sectionPanels(scene.whole());
  Canvas canvas(scene, area, Mapping::containing(world, {area.low + 6.0F, area.high - Vec2(6, 30)}));
  canvas.takePointer();
  paintField(canvas, m, canvas.visible(), "metal_heat.frag",
             {{"cold", Rgb(cold)}, {"cool", Rgb(cool)}, {"warm", Rgb(warm)}, {"hot", Rgb(hot)}});
  canvas.frame(world, 1, rgba(Ink::Muted, 0.3F));
  if (m.look.diagram)
    for (const Xy ball : m.balls.position) {
      canvas.ring(ball, float(m.balls.radius) * canvas.mapping().scale.x, rgba(0x7d8498, 0.85F));
      canvas.dot(ball, 3, faded(cold, 0.8F));
    }
  const Xy probe = m.probe();
  Canvas graph = drawSection(m, scene, graphArea, canvas, probe.y);
  graph.label({.position = graph.nudged(graph.visible().high, {-10, -12}),
               .text = say("field along the dashed line"),
               .ink = Ink::Height,
               .align = Align::Right,
               .backed = true});
  graph.bead({probe.x, fieldAt(m.balls, probe)}, 4, rgba(Ink::Height));
  drawProbe(canvas, m);
}

std::vector<Vec2> crossSection(const Metal& m) {
  std::vector<Vec2> curve = fieldAlong(m.balls, m.probe().y, 0, worldWidth);
  for (Vec2& point : curve) point.y = std::min(point.y, 10.0F);
  return curve;
}

double firstGap(const Metal& m) {
  return glm::distance(m.balls.position.front(), m.balls.position[std::min(1, m.balls.size() - 1)]);
}

void addParameters(MetalRecipe& r) {
  r.parameter({.id = "layout",
               .label = "First places",
               .help = "Scattered at random, or in a row and heading for its middle.",
               .choices = {{"scattered", "Scattered"}, {"row", "In a row"}},
               .scope = Scope::Start},
              &Metal::start, &Start::layout);
  r.parameter({.id = "gap",
               .label = "First gap",
               .help = "The distance between neighbours in the row, centre to centre.",
               .initial = 110,
               .max = 700,
               .scope = Scope::Start},
              &Metal::start, &Start::gap);
  r.parameter({.id = "diagram",
               .label = "Show balls",
               .help = "Marks each ball's centre, and a circle of its radius.",
               .initial = 1,
               .scope = Scope::View},
              &Metal::look, &Look::diagram);
  r.parameter({.id = "pick",
               .label = "Probe",
               .help = "Where the field is measured: x/10 + 81·y/10. Shift-click in the view to move it.",
               .initial = double(probeNearest(world.centre())),
               .max = double(probeNearest(world.high)),
               .scope = Scope::Probe},
              &Metal::look, &Look::pick);
}

}  // namespace

MetalRecipe field() {
  MetalRecipe r = basics();
  r.become("metal/field", "Add up bumps, draw one contour, and shapes merge by themselves.");
  r.hint = "Drag a ball  ·  Shift-click to move the probe";
  addParameters(r);
  r.featured = {"threshold", "radius", "count", "diagram"};
  const auto crowd = [](const char* id, Phrase label, const char* count, const char* radius) {
    return Preset{id, label, {{"count", count}, {"radius", radius}, {"threshold", "1"}}};
  };
  r.presets = {crowd("pair", "Pair", "2", "70"), crowd("classic", "Classic", "7", "40"),
               crowd("spray", "Spray", "24", "18")};
  r.phase({"bounce", {motionCode("bounce")}}, [](Metal& m, Turn, auto trace) { bounce(m.balls, trace); });
  addHoldPhase(r);
  addMovePhase(r);
  r.drawingCode = {{"field", {{"core/metal/balls.h", "field"}}}};
  r.newCode = "field";
  r.observable({"height", "field at the probe", Ink::Height},
               [](const Metal& m) { return fieldAt(m.balls, m.probe()); });
  r.observable({"energy", "total"},
               [](const Metal& m) { return kineticEnergy(m.balls) + potentialEnergy(m.balls, m.feel); });
  r.observable({"distance", "distance between the first two", Ink::Pull}, firstGap);
  r.plots = {{"Field", {"height", "threshold"}}, {"Energy", {"energy"}}, {{}, {"profile"}}};
  r.profile = crossSection;
  r.profileTitle = "Cross-section, cut off at 10";
  r.profileAxis = "x";
  r.pickAt = [](const Metal&, Vec2 place) { return probeNearest(place); };
  r.pickName = [](const Metal& m) { return say("probe at (%1, %2)").arg(m.probe().x).arg(m.probe().y); };
  r.draw = draw;
  r.without = {"too high a threshold to merge", {{"threshold", "5"}}};
  r.traceAlso("field", [](const Metal& m, Traced trace) { fieldAt(m.balls, m.probe(), trace); },
              {influenceDiagram()});
  r.pickCount = [](const Metal& m) { return m.sprung ? m.balls.size() : probeNearest(world.high) + 1; };
  r.pickPlace = [](const Metal& m) { return m.sprung ? m.balls.position[m.picked()] : m.probe(); };
  r.theories = {{"merging distance", "2*sqrt(2*radius^2/threshold - 0.1)"}};
  return r;
}

}  // namespace spindrift::metal
