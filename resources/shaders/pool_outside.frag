#include "pool_basin.glsl"

uniform vec3 background;

// The outside of the basin fades into the dark, but stays opaque to hide the water behind it.
void main() {
  float high = max(1.0 - (kerb - place.z) / 0.2, 0.0);
  float shade = 0.75 + 0.25 * abs(upright.y);
  result = vec4(background + vec3(0.2, 0.19, 0.18) * shade * high * high, 1.0);
}
