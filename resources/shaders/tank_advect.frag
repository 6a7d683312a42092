#include "tank_cells.glsl"

uniform float dt;

//> main
// The sampler could blend the four texels for us, but hardware may
// round the weights to 8 bits, and it knows nothing of our walls.
void main() {
  vec2 source = tracedBack(dt);
  ivec2 c = ivec2(floor(source));
  vec2 w = source - vec2(c);
  vec2 low = mix(velocityAt(c), velocityAt(c + east), w.x);
  vec2 top = mix(velocityAt(c + north), velocityAt(c + 1), w.x);
  result = vec4(mix(low, top, w.y), 0.0, 0.0);
}
//<
