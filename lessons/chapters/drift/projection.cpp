#include "lessons/chapters/drift/vocabulary.h"

namespace spindrift::drift {

Lesson projectionLesson() {
  using namespace slider;
  Recipe<Flow> recipe{
      .id = "drift/projection",
      .summary = "Take away the squeezing, and swirls are left.",
      .hint = "Drag to stir  ·  Shift-click to inspect a cell",
      .pointerUse = PointerUse::Drags,
      .phases = {phase::force, phase::diffuse, phase::diffuseExplicitly, phase::swappedAdvect,
                 phase::swappedPush, phase::projectAndKeep, phase::advect, phase::push, phase::swappedDiffuse,
                 phase::swappedExplicit, phase::reproject, phase::damp},
      .newCode = phase::projectAndKeep,
      .sliders = {columns, rows, stirring, forced, reference, show, solving},
      .featured = {pressureSweeps, projects, reprojects, show},
      .first = {dt(1.0 / 220)},
      .presets = {{"hasty", "Hasty", {pressureSweeps(1)}},
                  {"classic", "Classic", {pressureSweeps(18)}},
                  {"thorough", "Thorough", {pressureSweeps(500)}}},
      .without = {"no projection", {projects(false), reprojects(false)}},
      .observables = {flowMeasures},
      .plots = {heightPlot, energyPlot, {"Divergence", {observable::divergence}}},
      .profile = vyProfile<Flow>(),
      .fields = {flowFields},
      .actions = {action::stir, splashes, action::squeeze},
      .draw = drawProjection,
      .openingFrame = 400,
  };
  return publish(flowVocabulary(), std::move(recipe));
}

}  // namespace spindrift::drift
