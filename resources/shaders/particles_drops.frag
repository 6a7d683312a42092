#include "particles_view.glsl"
#include "particles_edge.glsl"

const vec3 rim = vec3(0.45, 0.88, 1.0), body = vec3(0.09, 0.45, 0.85);

// Water against a plain sky, which glows with the field's tail.
void main() {
  float field = fieldAt(worldPlace());
  float wet = wetness(field, changeOf(field));
  vec3 sky = vec3(0.05, 0.065, 0.13) + 0.16 * body * field * field;
  vec3 water = mix(body, rim, 1.0 / (1.0 + 9.0 * max(field - 1.0, 0.0)));
  float sheen = 0.13 * (1.0 - exp(-0.1 * field));
  result = vec4(mix(min(sky, 1.0), water + sheen, wet), 1.0);
}
