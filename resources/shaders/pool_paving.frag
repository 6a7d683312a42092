#include "pool_basin.glsl"

uniform float coping;

// Both of its edges fade over a pixel, which smooths the basin's outline.
void main() {
  vec2 beyond = abs(place.xy) - extent;
  float away = max(beyond.x, beyond.y);
  vec2 perPixel = fwidth(place.xy);
  float pixel = beyond.x > beyond.y ? perPixel.x : perPixel.y;
  float cover = clamp(min(away, coping - away) / pixel + 1.0, 0.0, 1.0);

  float along = 3.0 * (beyond.x > beyond.y ? place.y : place.x) + 0.5;
  float joint = joints(vec2(along, 0.5), vec2(3.0 * max(perPixel.x, perPixel.y), 0.0), 0.014);
  vec3 stone = vec3(0.8, 0.76, 0.69) * (0.93 + 0.1 * scatter(vec2(floor(along), 3.0)));
  float bevel = smoothstep(0.0, 0.02, min(away + 0.012, coping + 0.004 - away));
  stone *= (1.0 - 0.5 * joint) * (0.7 + 0.3 * bevel);

  result = vec4(stone, 1.0) * cover;
}
