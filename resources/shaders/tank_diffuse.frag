#include "tank_cells.glsl"

uniform float a;

//> main
void main() {
  ivec2 c = here();
  vec2 around = velocityAt(c - east) + velocityAt(c + east) +
                velocityAt(c - north) + velocityAt(c + north);
  vec2 before = texelFetch(previous, c, 0).xy;
  result = vec4((before + a * around) / (1.0 + 4.0 * a), 0.0, 0.0);
}
//<
