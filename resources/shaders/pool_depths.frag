#include "pool_mesh.glsl"

// The water beneath the rim, which fades with depth: `weight` runs from 1 at the rim to 0.
void main() {
  vec3 colour = mix(vec3(0.04, 0.10, 0.42), vec3(0.10, 0.42, 0.80), weight * weight);
  result = vec4(colour * (0.72 + 0.28 * abs(upright.y)), 1.0) * weight * weight;
}
