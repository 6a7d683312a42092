#pragma once

#include <initializer_list>
#include <vector>

#include "core/math/vec.h"

namespace spindrift {

// Hue in degrees; saturation and lightness in percent.
using Hsl = glm::vec3;

Rgb toRgb(Hsl colour);

enum class MixSpace { InRgb, InHsl };

// Evenly spaced colour stops over the tones 0…1.
class Palette {
 public:
  Palette(std::initializer_list<Hsl> stops);
  Rgb at(float tone, MixSpace space = MixSpace::InRgb) const;

 private:
  std::vector<Hsl> hsl_;
  std::vector<Rgb> rgb_;
};

}  // namespace spindrift
