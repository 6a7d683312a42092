#include "fountain_scenery.glsl"

// Below the far shore lies distant water, which mirrors the town.
void main() {
  float below = max(shore - place.y, 0.0);
  float shiver = 0.12 * min(below, 0.03) * (wave(170.0 * place.y + 0.5 * seconds) - 0.5);
  vec2 seen = vec2(place.x + shiver, place.y + 3.0 * below);
  vec3 colour = withTown(sky(seen), seen);
  colour = mix(colour, vec3(0.06, 0.11, 0.24), 0.55 * covered(place.y - shore));
  result = vec4(withFountain(colour, place, 1.0), 1.0);
}
