#include "particles_view.glsl"

uniform vec2 centre;
uniform float size, alpha;
uniform int softness;

const int ordered = 0, reversed = 1;

//> main
// One way that a driver may work smoothstep out. It is right whenever
// low < high, which is all that GLSL asks of it.
float literalSmoothstep(float low, float high, float x) {
  if (x <= low) return 0.0;
  if (x >= high) return 1.0;
  float t = (x - low) / (high - low);
  return t * t * (3.0 - 2.0 * t);
}

float disc(float d) {
  float core = 0.3 * size;
  if (softness == ordered) return 1.0 - smoothstep(core, size, d);
  // Both of these are wrong on purpose: the edges are reversed.
  if (softness == reversed) return smoothstep(size, core, d);
  return literalSmoothstep(size, core, d);
}

void main() {
  float cover = 0.7 * alpha * disc(length(worldPlace() - centre));
  result = vec4(0.95, 0.93, 0.95, 1.0) * cover * inBowl();
}
//<
