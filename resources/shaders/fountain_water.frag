#include "fountain_scenery.glsl"

uniform float index, reflection;
in vec2 surface;

// What stands in the water: weeds, and the fountain's stem.
vec3 underwater(vec2 p, float depth) {
  vec3 colour = mix(vec3(0.02, 0.09, 0.22), vec3(0.05, 0.36, 0.5), 1.0 / (1.0 + 600.0 * depth * depth));
  float rise = p.y + 0.15;
  float along = 75.0 * p.x + 16.0 * rise * wave(9.0 * p.y - 0.2 * seconds + 2.0 * p.x);
  float tall = 0.075 * dice(floor(along) + 90.0) * wave(3.1 * p.x + 0.5);
  float blade = abs(fract(along) - 0.5) / 75.0 - 0.07 * (tall - rise);
  colour = mix(colour, vec3(0.02, 0.22, 0.2), covered(blade));
  return mix(colour, withFountain(colour, p, 0.6), 0.55);
}

//> water
// One slope does both jobs. It bends the view of what lies below the
// surface, and it shakes the mirror image of what stands above.
void main() {
  float level = surface.x, slope = surface.y;
  float depth = level - place.y;
  vec2 normal = normalize(vec2(-slope, 1.0));
  vec2 bent = refract(vec2(0.0, -1.0), normal, 1.0 / index);
  vec3 colour = underwater(place + vec2(depth * bent.x, 0.0), depth);

  // Seen from the side, the mirror is a cheat: the picture, flipped.
  float shake = wave(90.0 * depth - 0.6 * seconds) - 0.5;
  vec2 above = vec2(place.x + (0.002 + 0.5 * depth * slope) * shake,
                    shore + 1.6 * depth);
  vec3 mirrored = withTown(sky(above), above);
  colour += reflection * mirrored / (1.3 + 500.0 * depth * depth);

  float under = depth * normal.y;
  float skin = covered(under - 0.0012);
  colour = mix(colour, vec3(0.75, 0.93, 1.0), 0.8 * skin);
  float opacity = min(0.8 + 20.0 * depth, 1.0);
  result = vec4(colour, 1.0) * opacity * covered(-under);
}
//<
