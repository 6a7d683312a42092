#include "tank_cells.glsl"

//> main
// One Jacobi sweep. There is no loop: this runs once for each texel.
void main() {
  ivec2 c = here();
  float row = pressureAt(c - east) + pressureAt(c + east);
  float column = pressureAt(c - north) + pressureAt(c + north);
  float outflow = texelFetch(divergence, c, 0).x;
  result = vec4((row + column - outflow) / 4.0);
}
//<
