#include "core/math/noise.h"

namespace spindrift {

//> still-noise
// Three waves that never line up: a cheap stand-in for Perlin noise.
float stillNoise(Vec2 p) {
  return math::sin(0.9F * p.x) + math::cos(1.1F * p.y) +
         0.6F * math::sin(0.6F * (p.x + p.y));
}
//<

//> noise
// Each wave slides at its own rate, so the pattern changes shape.
float noise(Vec2 p, float tau) {
  const float across = math::sin(0.9F * p.x + tau);
  const float upward = math::cos(1.1F * p.y - 0.8F * tau);
  const float slant = math::sin(0.6F * (p.x + p.y) + 0.5F * tau);
  return across + upward + 0.6F * slant;
}
//<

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
