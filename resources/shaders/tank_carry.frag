#include "tank_cells.glsl"
#include "tank_jets.glsl"

uniform float dt, kept;

vec3 dyeAt(ivec2 cell) { return nearest(dye, cell, size).rgb; }

//> main
void main() {
  vec2 source = tracedBack(dt);
  ivec2 c = ivec2(floor(source));
  vec2 w = source - vec2(c);
  vec3 low = mix(dyeAt(c), dyeAt(c + east), w.x);
  vec3 top = mix(dyeAt(c + north), dyeAt(c + 1), w.x);
  vec3 colour = kept * mix(low, top, w.y);
  for (int k = 0; k < 4; ++k) {
    float share = jets[k].pour * weightAt(k, here());
    colour += share * (jets[k].ink - colour);
  }
  result = vec4(colour, 0.0);
}
//<
