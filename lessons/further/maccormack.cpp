#include "lessons/further/drawing_flow.h"
#include "lessons/further/flow.h"

namespace spindrift::further {
namespace {

using drift::DriftRecipe;
using drift::fluidCode;

constexpr float titleRoom = 22;

bool corrects(const Drift& m) {
  return m.dyeing.carry && m.solver.advection == Advection::MacCormack;
}

// Side by side or one above the other, whichever makes them larger.
std::pair<Box, Box> panelsIn(const Box& stage, Vec2 world) {
  constexpr float gap = 24;
  const auto fitted = [&](Vec2 room) {
    return world * std::max(std::min(room.x / world.x, (room.y - titleRoom) / world.y), 0.01F);
  };
  const Vec2 beside = fitted({(stage.size().x - gap) / 2, stage.size().y});
  const Vec2 above = fitted({stage.size().x, (stage.size().y - gap) / 2});
  const bool wide = beside.x >= above.x;
  const Vec2 half = (wide ? beside : above) / 2.0F;
  const Vec2 apart = wide ? Vec2(half.x + gap / 2, 0) : Vec2(0, -half.y - (gap + titleRoom) / 2);
  const Vec2 middle = stage.centre() - Vec2(0, titleRoom / 2);
  return {Box::around(middle - apart, half), Box::around(middle + apart, half)};
}

Canvas drawPanel(const Drift& m, const Dye& dye, Scene& scene, const Box& area, const QString& title,
                 Ink ink) {
  // Unlit, since a highlight along an edge would pass for an overshoot.
  Canvas canvas = drawDye(m, dye, scene, area, 0);
  // A lone blob would not show that the whole turntable turns.
  if (m.dyeing.spin > 0) drawClearWater(canvas, m, dye, 90);
  drawBrush(canvas, m);
  scene.labels.push_back({area.at({0, 1}) + Vec2(0, 11), title, ink, Align::Left});
  if (area.size().x > 250)
    scene.labels.push_back({area.high + Vec2(0, 11),
                            say("peak %1").arg(decimals(rangeOf(dye.amount).second, 2)), ink, Align::Right,
                            Face::Numbers});
  return canvas;
}

void draw(const Drift& m, Scene& scene) {
  const auto [first, second] = panelsIn(scene.stage(), m.view().size());
  Phrase name = m.dyeing.clamp ? "MacCormack" : "MacCormack, unclamped";
  if (m.solver.advection == Advection::SemiLagrangian) name = "semi-Lagrangian too";
  const Mapping plain = drawPanel(m, m.twin, scene, first, say("semi-Lagrangian"), Ink::Height).mapping();
  Canvas chosen = drawPanel(m, m.dye, scene, second, say(name), Ink::Pull);
  chosen.takePointer();
  // Either panel can be painted in.
  scene.toWorld = [plain, other = chosen.mapping(), a = first.centre(), b = second.centre()](Vec2 point) {
    return (glm::distance(point, a) < glm::distance(point, b) ? plain : other).toWorld(point);
  };
}

void addParameters(DriftRecipe& r) {
  r.parameter(
      {.id = "clamp",
       .label = "Clamp dye",
       .help = "Keeps corrected dye within the four cells that it came from. Velocity is always clamped.",
       .initial = 1},
      &Drift::dyeing, &DyeSettings::clamp);
  r.parameter(
      {.id = "renormalise",
       .label = "Renormalise",
       .help = "Scales the dye each frame, so that its total is what was put in, less what has faded."},
      &Drift::dyeing, &DyeSettings::renormalise);
  r.parameter({.id = "spin",
               .label = "Spin at first",
               .help = "In frame 0 the fluid turns like a solid disc, this many times a second.",
               .max = 1,
               .scope = Scope::Start},
              &Drift::dyeing, &DyeSettings::spin);
}

void addPhases(DriftRecipe& r) {
  r.clearPhases();
  addBrushPhases(r);
  drift::addForcePhase(r);
  drift::addDiffusePhases(r, Order::DiffuseFirst);
  drift::addProjectPhase(r, false);
  drift::addAdvectionChoice(r);
  drift::addReprojectPhase(r);
  drift::addDampPhase(r);
  addCarryPhase(r);
  r.phase(
      {"correct",
       {fluidCode("dye", "correct-dye")},
       {{.title = "There and back",
         .drawn = {{"dye.previous(i, j)", "old dye", Ink::Muted},
                   {"back", "and back", Ink::Spring},
                   {"error", "error", Ink::Divergence},
                   {"forward(i, j)", "forward", Ink::Height},
                   {"dye.amount(i, j)", "corrected", Ink::Pull}}}}},
      [](Drift& m, Turn, auto trace) { correctDye(m.dye, m.fluid, m.solver.dt, trace); },
      [](const Drift& m) { return onceIf(corrects(m)); });
  r.phase(
      {"clamp", {fluidCode("dye", "clamp-dye"), {"core/fluid/maccormack.h", "within-corners"}}},
      [](Drift& m, Turn, auto trace) { clampDye(m.dye, m.fluid, m.solver.dt, trace); },
      [](const Drift& m) { return onceIf(corrects(m) && m.dyeing.clamp); });
  r.phase(
      {"renormalise", {fluidCode("dye", "renormalise")}},
      [](Drift& m, Turn, auto trace) { renormalise(m.dye, trace); },
      [](const Drift& m) { return onceIf(m.dyeing.renormalise); });
  addTapAndFadePhases(r);
}

// With the solver switched off, the velocity stays as it was in frame 0.
std::vector<Setting> withSolver(const char* state, std::vector<Setting> settings) {
  for (const char* id : {"stir", "diffuse", "project", "advect", "reproject", "damp"})
    settings.push_back({id, state});
  return settings;
}

std::vector<Setting> turntable(const char* pattern) {
  return withSolver("off", {{"pattern", pattern}, {"spin", "0.25"}, {"taps", "0"}, {"fade", "0"}});
}

}  // namespace

DriftRecipe maccormack() {
  DriftRecipe r = brush();
  r.become("further/maccormack", "Measure the blur, and take it back out.");
  r.hint = "Drag to paint in either box  ·  Shift-click to plot a cell";
  r.blank.dyeing.twinned = true;
  r.drop({"order", "transport"});
  addParameters(r);
  addPhases(r);
  r.defaults({{"advection", static_cast<int>(Advection::MacCormack)},
              {"columns", 96},
              {"rows", 96},
              {"pick", 71 * 96 + 47},
              {"pattern", static_cast<int>(DyePattern::Chequers)},
              {"hand", 0},
              {"force", 10},
              {"diffusion", 0.0003},
              {"taps", 7},
              {"fade", 0.08}});
  r.featured = {"advection", "clamp", "renormalise", "pattern", "look"};
  r.presets = {{"stirred", "Stirred",
                withSolver("on", {{"pattern", "chequers"}, {"spin", "0"}, {"taps", "7"}, {"fade", "0.08"}})},
               {"turntable", "Turntable", turntable("blob")},
               {"zalesak", "Zalesak's disc", turntable("slotted-disc")}};
  r.newCode = "correct";
  r.observable({"lowest", "least in a cell", Ink::Divergence},
               [](const Drift& m) { return rangeOf(m.dye.amount).first; });
  r.observable({"plain_peak", "most, semi-Lagrangian", Ink::Height},
               [](const Drift& m) { return rangeOf(m.twin.amount).second; });
  r.observable({"plain_contrast", "contrast, semi-Lagrangian", Ink::Height},
               [](const Drift& m) { return contrastOf(m.twin.amount); });
  r.plots.push_back({"Contrast", {"contrast", "plain_contrast"}});
  r.whyBlownUp = [earlier = r.whyBlownUp](const Drift& m) {
    const auto [low, high] = rangeOf(m.dye.amount);
    if (m.dyeing.clamp || high - low < 100) return earlier(m);
    return say("Without the clamp, each correction overshot the one before, until the dye passed a million.");
  };
  r.draw = draw;
  r.openingFrame = 200;
  r.without = {"no correction", {{"advection", "semi-lagrangian"}}};
  return r;
}

}  // namespace spindrift::further
