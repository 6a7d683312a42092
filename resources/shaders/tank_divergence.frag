#include "tank_cells.glsl"

//> main
void main() {
  ivec2 c = here();
  float sideways = velocityAt(c + east).x - velocityAt(c - east).x;
  float upward = velocityAt(c + north).y - velocityAt(c - north).y;
  result = vec4((sideways + upward) / 2.0);
}
//<
