#include "swarm_texels.glsl"

uniform float stiffness, nearStiffness, rest;

//> main
// Writes this particle's pressure and near pressure.
void main() {
  result = vec4(0.0);
  int i = me();
  if (i >= count) return;
  vec2 place = entry(state, i).xy;
  vec2 density = vec2(0.0);
  for (int row = -1; row <= 1; ++row) {
    ivec2 run = runAround(cellOf(place) + ivec2(0, row));
    for (int k = run.x; k < run.y; ++k) {
      int j = int(entry(order, k).y);
      float q = closeness(entry(state, j).xy - place);
      if (j != i) density += vec2(q * q, q * q * q);
    }
  }
  result.x = stiffness * (density.x - rest);
  result.y = nearStiffness * density.y;
}
//<
