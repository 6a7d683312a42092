#include "pool_light.glsl"

uniform bool lighting;
uniform float stride;  // 1, or 2 where only every other row and column is drawn

const vec3 trough = vec3(0.10, 0.16, 0.70);
const vec3 rest = vec3(0.18, 0.56, 1.0);
const vec3 crest = vec3(0.62, 1.0, 1.0);

//> wire
// The triangles are filled, so that near waves hide far ones. Wires
// are the pixels that lie close to a whole column or row.
void main() {
  vec2 point = (place.xy + extent) / (stride * cell);
  vec2 perPixel = fwidth(point) + 1e-6;
  vec2 pixelsAway = abs(fract(point + 0.5) - 0.5) / perPixel;
  vec2 cover = clamp(0.6 + 0.4 * unit - pixelsAway, 0.0, 1.0);
  // Wires too close to tell apart blend into an even tone.
  cover = mix(cover, vec2(0.3), smoothstep(0.22, 0.55, perPixel));
  float wire = max(cover.x, cover.y);

  float h = place.z / (abs(place.z) + 0.3 * cell);
  vec3 colour = mix(rest, h > 0.0 ? crest : trough, abs(h));
  if (lighting) colour = lit(1.3 * rest, normalize(upright));
  vec3 between = colour * (0.3 + 0.6 * h * max(h, 0.3));
  result = vec4(marked(mix(between, colour, wire), 0.85), 1.0);
}
//<
