#include "lessons/chapters/metal/vocabulary.h"

namespace spindrift::metal {

Lesson springsLesson() {
  using namespace slider;
  Recipe<Metal> recipe{
      .id = "metal/springs",
      .summary = "Tie every ball to a place of its own, and the sheet heals.",
      .hint = "Drag a point and let go  ·  Shift-click to plot one",
      .pointerUse = PointerUse::Drags,
      .phases = {phase::shake, phase::spring, phase::hold, phase::move},
      .drawingCode = {{"grid", {kernel("metal/lattice", "lattice")}}},
      .newCode = phase::spring,
      .sliders = {sheet, autoplay, diagram},
      .featured = {spring, viscosity, grid, autoplay, diagram},
      .first = {radius(13), speed(shakeSpeed), spring(0.01), viscosity(4), diagram(true)},
      .presets = {{"loose", "Loose", {spring(0.003), viscosity(1.5)}},
                  {"classic", "Classic", {spring(0.01), viscosity(4)}},
                  {"tight", "Tight", {spring(0.1), viscosity(2)}},
                  {"thick", "Thick", {spring(0.01), viscosity(20)}}},
      .without = {"no springs", {spring(0)}},
      .observables = {account},
      .plots = {heightPlot, energyPlot},
      .theories = {period},
      .fields = {field::position, field::velocity},
      .actions = {action::drag, action::shove},
      .draw = drawSprung,
      .openingFrame = 11,
  };
  return publish(vocabulary(), std::move(recipe));
}

}  // namespace spindrift::metal
