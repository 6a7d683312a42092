#include "lessons/chapters/further/dye_vocabulary.h"

namespace spindrift::dye {

Lesson brushLesson() {
  using namespace slider;
  Recipe<DyedFlow> recipe{
      .id = "further/brush",
      .summary = "The pointer pushes the fluid, and paints it.",
      .hint = "Drag to paint  ·  Shift-click to plot a cell",
      .pointerUse = PointerUse::Drags,
      // The brush comes before the projections, which turn its push into swirls.
      .phases = {phase::drag, phase::paint, drift::flowFrame, phase::carry, phase::pour, phase::fade},
      .newCode = phase::drag,
      .sliders = {water, solving, dyeing, painting},
      .featured = {grip, ink, brush, hand, dyeLook},
      .first = {dt(1.0 / 60), brush(2.5), force(0), diffusion(0.00003), pattern(DyePattern::Clear), taps(0),
                hand(true)},
      .presets = {{"fire", "Fire", {grip(0.25), brush(2.5), dyeFade(0.15), dyeLook(DyeLook::Heat)}},
                  {"pen", "Pen", {grip(0.1), brush(1.2), dyeFade(0.05), dyeLook(DyeLook::Ink)}},
                  {"oar", "Oar", {grip(1), brush(5), dyeFade(0.6), dyeLook(DyeLook::Ink)}}},
      .without = {"no grip", {grip(0)}},
      .observables = {measures, observable::brushSpeed},
      .plots = {drift::heightPlot, drift::energyPlot, totalPlot},
      .profile = alongTheRow,
      .fields = {drift::flowFields, field::amount},
      .actions = {action::paint, drift::splashes, drift::action::squeeze, action::blot, action::stroke},
      .draw =
          [](const DyedFlow& m, Scene& scene) {
            Canvas canvas = further::drawTank(m, scene);
            further::drawClearWater(canvas, m, m.dye, 12);
            further::drawBrush(canvas, m);
          },
      .openingFrame = 256,
  };
  return publish(vocabulary(), std::move(recipe));
}

}  // namespace spindrift::dye
