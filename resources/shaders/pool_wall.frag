#include "pool_basin.glsl"

void main() {
  float sun = max(dot(upright, toSun), 0.0);
  vec3 light = vec3(0.2, 0.25, 0.32) + 0.6 * sun * vec3(1.0, 0.85, 0.65);
  result = vec4(displayed(tiles(place, upright) * light), 1.0);
}
