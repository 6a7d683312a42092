#include "swarm_texels.glsl"

uniform float viscosity, bounce;
uniform bool countsBoth;

vec2 wayTo(vec2 offset, int i, int j) {
  float apart = length(offset);
  return apart > 0.0 ? offset / apart : vec2(i < j ? 1.0 : -1.0, 0.0);
}

vec4 keptInBowl(vec2 p, vec2 v) {
  if (length(p) <= bowl) return vec4(p, v);
  vec2 normal = p / length(p);
  return vec4(bowl * normal, v - (1.0 + bounce) * max(dot(v, normal), 0.0) * normal);
}

//> main
// A fragment can read any texel, but write only its own.
void main() {
  result = vec4(0.0);
  int i = me();
  if (i >= count) return;
  vec4 own = entry(state, i);
  vec2 ownP = entry(crowding, i).xy;
  vec2 shift = vec2(0.0);
  for (int row = -1; row <= 1; ++row) {
    ivec2 run = runAround(cellOf(own.xy) + ivec2(0, row));
    for (int k = run.x; k < run.y; ++k) {
      int j = int(entry(order, k).y);
      vec4 other = entry(state, j);
      float q = closeness(other.xy - own.xy);
      if (j == i || q == 0.0) continue;
      vec2 way = wayTo(other.xy - own.xy, i, j);
      vec2 p = ownP + (countsBoth ? entry(crowding, j).xy : ownP);
      float drag = viscosity * max(dot(own.zw - other.zw, way), 0.0);
      shift -= (p.x + p.y * q + drag) * q / 2.0 * way;
    }
  }
  result = keptInBowl(own.xy + shift, own.zw + shift);
}
//<
