#include "pool_light.glsl"

uniform bool lighting;

const vec3 paint = vec3(0.16, 0.52, 0.92);

void main() {
  vec3 colour = lighting ? lit(paint, normalize(upright)) : 0.7 * paint;
  result = vec4(marked(colour, 0.7), 1.0);
}
