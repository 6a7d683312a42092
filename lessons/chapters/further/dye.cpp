#include "lessons/chapters/further/dye_vocabulary.h"

namespace spindrift::dye {

Lesson dyeLesson() {
  using namespace slider;
  Recipe<DyedFlow> recipe{
      .id = "further/dye",
      .summary = "Pour in a colour, and see where the water goes.",
      .hint = "Click to drop a blot  ·  Shift-click to plot a cell",
      .phases = {drift::flowFrame, phase::carry, phase::pour, phase::fade},
      .newCode = phase::carry,
      .sliders = {water, solving, dyeing},
      .featured = {dyeLook, pattern, taps, dyeFade, force},
      .first = {dt(1.0 / 60)},
      .presets = {{"plumes",
                   "Plumes",
                   {pattern(DyePattern::Stripes), taps(7), dyeFade(0.15), dyeLook(DyeLook::Heat)}},
                  {"marbling",
                   "Marbling",
                   {pattern(DyePattern::Stripes), taps(0), dyeFade(0), dyeLook(DyeLook::Ink)}},
                  {"wisps",
                   "Wisps",
                   {pattern(DyePattern::Clear), taps(5), dyeFade(0.3), dyeLook(DyeLook::Heat)}}},
      .without = {"dye left behind", {carry(false)}},
      .observables = {measures},
      .plots = {drift::heightPlot, drift::energyPlot, totalPlot},
      .profile = alongTheRow,
      .fields = {drift::flowFields, field::amount},
      .actions = {action::blotOnPress, drift::splashes, drift::action::squeeze, action::blot},
      .draw = further::drawTank,
      .openingFrame = 150,
  };
  return publish(vocabulary(), std::move(recipe));
}

}  // namespace spindrift::dye
