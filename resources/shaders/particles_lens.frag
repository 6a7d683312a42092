#include "particles_view.glsl"
#include "particles_edge.glsl"

// The view's own pixels, enlarged, with water white and air dark.
uniform vec2 focus;

const float pixelsAcross = 15.0;

float fieldIn(ivec2 texel) {
  ivec2 last = textureSize(summed, 0) - 1;
  return texelFetch(summed, clamp(texel, ivec2(0), last), 0).r;
}

void main() {
  vec2 size = vec2(textureSize(summed, 0));
  vec2 centre = floor((focus * fieldScale + fieldOffset) * size);
  vec2 place = centre + pixelsAcross * worldPlace();
  ivec2 texel = ivec2(floor(place));
  float field = fieldIn(texel);
  vec2 change = vec2(fieldIn(texel + ivec2(1, 0)), fieldIn(texel + ivec2(0, 1))) - field;
  float wet = wetness(field, length(change));
  vec3 colour = mix(vec3(0.06, 0.08, 0.13), vec3(0.7, 0.92, 1.0), wet);
  // In real pixels, so that every line of the grid is drawn, and equally wide.
  vec2 fromLine = fract(place) / fwidth(place);
  result = vec4(colour * (min(fromLine.x, fromLine.y) < 1.0 ? 0.8 : 1.0), 1.0);
}
