#include "lessons/chapters/further/cavity_vocabulary.h"

namespace spindrift::cavity {

Lesson cavityLesson() {
  using namespace slider;
  Recipe<Cavity> recipe{
      .id = "further/cavity",
      .summary = "Is it right? Our solver against a published table.",
      .hint = "Drag to disturb it  ·  Shift-click to plot a cell",
      .pointerUse = PointerUse::Drags,
      .phases = {frame},
      .newCode = phase::walls,
      .sliders = {pick, diffusionSweeps, pressureSweeps, reynolds, size, noSlip, warmStart, advection},
      .featured = {reynolds, size, advection, noSlip, warmStart},
      .presets = {{"syrup", "Syrup", {reynolds(10), diffusionSweeps(40)}},
                  {"published", "Published", {reynolds(100), diffusionSweeps(8)}},
                  {"runny", "Runny", {reynolds(1000), advection(Advection::MacCormack)}}},
      .without = {"slippery walls", {noSlip(false)}},
      .observables = {drift::flowMeasures, observable::error, observable::eyeX, observable::eyeY},
      .plots = {drift::heightPlot, drift::energyPlot, {"Gap to the table", {observable::error}}},
      .profile = drift::vyProfile<Cavity>(),
      .fields = {drift::flowFields},
      .actions = {action::disturb},
      .draw = further::drawCavity,
      .openingFrame = 600,
  };
  return publish(vocabulary(), std::move(recipe));
}

}  // namespace spindrift::cavity
