#include "lessons/chapters/pool/vocabulary.h"

namespace spindrift::pool {

Lesson weightLesson() {
  using namespace slider;
  Recipe<Pool> recipe{
      .id = "pool/weight",
      .summary = "Heavy water is slow water, and slow water bends waves.",
      .hint = "Drag to paint weight, or to rub it out  ·  Right-drag to orbit",
      .pointerUse = PointerUse::Drags,
      .phases = {phase::withWeight, phase::excite, phase::move},
      .drawingCode = {{"regions", {kernel("pool/weights", "regions")}}},
      .newCode = phase::withWeight,
      .sliders = {basics, stencil, driving, tool, rim, weight, region, heavy},
      .featured = {weight, region, heavy, tool},
      .first = {columns(100), rows(70), pick(60 + 100 * 35), spacing(0.07), friction(0.005), pokeDepth(0.5),
                turn(6), tilt(44), exciters(10), excitersAt(0), excitersSpan(0.913), amplitude(0.25),
                frequency(0.1), tool(Tool::Paint), region(Region::Slant)},
      .fixed = asWires,
      .presets = {{"prism", "Prism", {region(Region::Slant), heavy(4), weight(1)}},
                  {"lens", "Lens", {region(Region::Disc), heavy(2), weight(1)}},
                  classic({region(Region::Half), heavy(4), weight(1), frequency(0.1), exciters(2),
                           excitersAt(0.25), excitersSpan(0.225)})},
      .without = {"even weight", {region(Region::None), weight(1)}},
      .observables = {account},
      .plots = {heightPlot, energyPlot, profilePlot},
      .profile = alongTheRow(),
      .theories = {{"wave speed √(c/m)", "sqrt(coupling/weight)"}},
      .fields = {field::height, field::speed, field::weights},
      .actions = {touches, action::tune},
      .draw = drawBare,
      .openingFrame = 480,
  };
  return publish(vocabulary(), std::move(recipe));
}

}  // namespace spindrift::pool
