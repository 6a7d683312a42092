#include "lessons/chapters/drift/vocabulary.h"

namespace spindrift::drift {

Lesson advectionLesson() {
  using namespace slider;
  Recipe<Flow> recipe{
      .id = "drift/advection",
      .summary = "The flow carries its own velocity along.",
      .hint = "Drag to stir  ·  Shift-click to inspect a cell",
      .pointerUse = PointerUse::Drags,
      .phases = {phase::force, phase::diffuse, phase::diffuseExplicitly, phase::advect, phase::push,
                 phase::damp},
      .newCode = phase::advect,
      .sliders = {columns, rows, stirring, forced, reference, plainShow, diffusing, walls, transport,
                  advects},
      .featured = {transport, advects, dt, force},
      .first = {noiseScale(0.1), noiseSpeed(0.3), force(40), damping(0.995), dt(1.0 / 60), reference(16),
                show(Shown::Speed)},
      .presets = {{"classic", "Classic", {force(12), dt(1.0 / 60)}},
                  {"brisk", "Brisk", {force(40), dt(1.0 / 60)}},
                  {"long-steps", "Long steps", {force(40), dt(0.1)}}},
      .without = {"no advection", {advects(false)}},
      .observables = {flowMeasures, observable::holes},
      .plots = {heightPlot, energyPlot},
      .profile = vyProfile<Flow>(),
      .fields = {field::vx, field::vy},
      .actions = {action::stir, splashes},
      .draw = drawAdvection,
      .openingFrame = 240,
  };
  return publish(flowVocabulary(), std::move(recipe));
}

}  // namespace spindrift::drift
