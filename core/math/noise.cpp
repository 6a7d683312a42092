#include "core/math/noise.h"

namespace spindrift {

//> wander
// Four slow waves carry the origin of the noise about.
Vec2 wander(double t) {
  const double x = 60 * math::sin(0.07 * t) + 40 * math::cos(0.041 * t);
  const double y =
      45 * math::cos(0.063 * t) + 30 * math::sin(0.033 * t);
  return {x, y};
}
//<

}  // namespace spindrift
