#include "particles_view.glsl"

uniform float height, tilt;
uniform vec2 chimney;

const vec3 red = vec3(0.89, 0.25, 0.21), cream = vec3(0.98, 0.94, 0.85);
const vec3 navy = vec3(0.17, 0.24, 0.42), gold = vec3(1.0, 0.76, 0.28);

float box(vec2 p, vec2 centre, vec2 halfSize) {
  vec2 beyond = abs(p - centre) - halfSize;
  return max(beyond.x, beyond.y);
}

void paint(vec3 colour, float outside) {
  result = mix(result, vec4(colour, 1.0), covered(outside));
}

//> main
// The boat is never turned. The pixel is turned the opposite way,
// into a frame where the boat stands upright at the origin.
void main() {
  vec2 away = worldPlace() - vec2(0.0, height);
  vec2 forward = vec2(cos(tilt), sin(tilt));
  vec2 up = vec2(-forward.y, forward.x);
  vec2 p = vec2(dot(away, forward), dot(away, up));

  float stack = box(p, chimney - vec2(0, 0.02), vec2(0.009, 0.02));
  float cabin = box(p, vec2(-0.004, 0.048), vec2(0.036, 0.022));
  float porthole = length(p - vec2(0.01, 0.049)) - 0.011;
  float sides = 0.87 * (abs(p.x) - 0.066 - 0.55 * p.y);
  float hull = max(sides, abs(p.y - 0.004) - 0.024);  // a trapezoid

  result = vec4(0.0);
  paint(gold, stack);
  paint(navy, max(stack, chimney.y - 0.009 - p.y));
  paint(cream, cabin);
  paint(navy, box(p, vec2(-0.002, 0.071), vec2(0.042, 0.003)));
  paint(navy, porthole);
  paint(gold, porthole + 0.003);
  paint(red * (0.85 + 8.0 * p.y), hull);
  paint(cream, max(hull, 0.023 - p.y));
  result *= inBowl();
}
//<
