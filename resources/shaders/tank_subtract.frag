#include "tank_cells.glsl"

uniform float damping;

//> main
void main() {
  ivec2 c = here();
  vec2 slope = vec2(pressureAt(c + east) - pressureAt(c - east),
                    pressureAt(c + north) - pressureAt(c - north));
  result = vec4(damping * (velocityAt(c) - slope / 2.0), 0.0, 0.0);
}
//<
