// The field as a heat map, with a contour wherever it halves and a bold one at the threshold.
#include "metal_summed.glsl"

uniform vec3 cold;
uniform vec3 cool;
uniform vec3 warm;
uniform vec3 hot;

void main() {
  Spot spot = spotHere();
  float doublings = log2(spot.field / threshold);
  float level = min(spot.field / threshold, 1.0);
  vec3 outside = mix(cold, cool, level);
  vec3 within = mix(warm, hot, 1.0 - spot.far * spot.far);
  vec3 colour = mix(outside, within, spot.cover);

  float toContour = abs(fract(doublings + 0.5) - 0.5) / max(fwidth(doublings), 1e-6);
  float contour = clamp(1.0 - toContour, 0.0, 1.0) * step(doublings, -0.5);
  colour = mix(colour, 1.5 * cool, 0.4 * contour);
  result = vec4(mix(colour, vec3(1.0), clamp(1.5 - abs(spot.inside), 0.0, 1.0)), 1.0);
}
