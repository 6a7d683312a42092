#include "core/math/palette.h"

#include <algorithm>

namespace spindrift {

Rgb toRgb(Hsl colour) {
  const float light = colour.z / 100;
  const float chroma = colour.y / 100 * std::min(light, 1 - light);
  const Rgb k = glm::mod(Rgb(0, 8, 4) + colour.x / 30, 12.0F);
  const Rgb ramp =
      glm::clamp(glm::min(k - 3.0F, 9.0F - k), -1.0F, 1.0F);
  return light - chroma * ramp;
}

Palette::Palette(std::initializer_list<Hsl> stops) : hsl_(stops) {
  for (const Hsl& stop : stops) rgb_.push_back(toRgb(stop));
}

//> palette
Rgb Palette::at(float tone, MixSpace space) const {
  const int spans = sizeOf(rgb_) - 1;
  const float place = std::clamp(tone, 0.0F, 1.0F) * float(spans);
  const int stop = std::min(int(place), spans - 1);
  const float t = place - float(stop);
  if (space == MixSpace::InRgb)
    return glm::mix(rgb_[stop], rgb_[stop + 1], t);

  // Mixing hues visits every hue on the way round the wheel.
  Hsl to = hsl_[stop + 1];
  to.x = hsl_[stop].x + std::remainder(to.x - hsl_[stop].x, 360.0F);
  return toRgb(glm::mix(hsl_[stop], to, t));
}
//<

}  // namespace spindrift
