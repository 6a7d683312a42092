#include "lessons/chapters/drift/vocabulary.h"

namespace spindrift::drift {

Lesson velocityLesson() {
  using namespace slider;
  Recipe<Flow> recipe{
      .id = "drift/velocity",
      .summary = "Store a velocity in every cell: now it remembers.",
      .hint = "Drag to stir  ·  Shift-click to inspect a cell",
      .pointerUse = PointerUse::Drags,
      .phases = {phase::force, phase::damp},
      .drawingCode = {{"storage", {kernel("math/grid.h", "index")}}},
      .newCode = phase::force,
      .sliders = {columns, rows, stirring, forced, reference, plainShow},
      .featured = {force, damping, noiseSpeed, forced},
      .first = {noiseScale(0.1), noiseSpeed(0.4), damping(0.98), dt(1.0 / 60), reference(9),
                show(Shown::Nothing)},
      .fixed = withoutWalls,
      .presets = {{"forgetful", "Forgetful", {damping(0.9), force(60)}},
                  {"classic", "Classic", {damping(0.98), force(12)}},
                  {"stubborn", "Stubborn", {damping(0.998), force(3)}}},
      .without = {"hardly any memory", {damping(0.9), force(60)}},
      .observables = {flowMeasures},
      .plots = {heightPlot, energyPlot},
      .profile = vyProfile<Flow>(),
      .theories = {{"top speed", "force*dt*damping/(1 - damping)"}},
      .fields = {field::vx, field::vy},
      .actions = {action::stir, splashes},
      .draw = drawVelocity,
      .openingFrame = 90,
  };
  return publish(flowVocabulary(), std::move(recipe));
}

}  // namespace spindrift::drift
