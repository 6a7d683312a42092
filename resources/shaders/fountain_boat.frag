#include "fountain_scenery.glsl"

uniform vec2 centre;
uniform float tilt, facing, size;
uniform int number;
// Above 0 it draws the boat's mirror image, this strongly.
uniform float mirror;

const vec3 cream = vec3(0.96, 0.92, 0.85), navy = vec3(0.15, 0.2, 0.38);
const vec3 hulls[6] = vec3[](vec3(0.89, 0.25, 0.21), vec3(0.9, 0.9, 0.95), vec3(0.16, 0.66, 0.55),
                             vec3(0.98, 0.7, 0.2), vec3(0.3, 0.5, 0.95), vec3(0.85, 0.4, 0.7));

float box(vec2 p, vec2 middle, vec2 halfSize) {
  vec2 beyond = abs(p - middle) - halfSize;
  return max(beyond.x, beyond.y);
}

void paint(vec3 colour, float outside) {
  result = mix(result, vec4(colour, 1.0), covered(size * outside));
}

void tug(vec2 p) {
  float stack = box(p, vec2(-0.018, 0.088), vec2(0.009, 0.02));
  float porthole = length(p - vec2(0.01, 0.049)) - 0.011;
  paint(vec3(1.0, 0.76, 0.28), stack);
  paint(navy, max(stack, 0.099 - p.y));
  paint(cream, box(p, vec2(-0.004, 0.048), vec2(0.036, 0.022)));
  paint(navy, min(box(p, vec2(-0.002, 0.071), vec2(0.042, 0.003)), porthole));
  paint(lamplight, porthole + 0.003);
}

void yacht(vec2 p) {
  float foot = 0.037 - p.y;
  paint(cream * (1.0 + 3.0 * p.x), max(max(p.x - 0.004, foot), 0.87 * (0.56 * (p.y - 0.155) - p.x)));
  paint(hulls[(number + 3) % 6], max(max(0.014 - p.x, foot), 0.87 * (p.x - 0.014 + 0.56 * (p.y - 0.14))));
  paint(navy, box(p, vec2(0.009, 0.09), vec2(0.002, 0.068)));
  paint(lamplight, length(p - vec2(0.009, 0.16)) - 0.005);
}

// As in the harbour, the pixel is turned into the boat's own frame.
void main() {
  vec2 away = (place - centre) / size;
  vec2 forward = vec2(cos(tilt), sin(tilt));
  vec2 p = vec2(dot(away, forward), dot(away, vec2(-forward.y, forward.x)));
  float strength = 1.0;
  if (mirror > 0.0) {
    p = vec2(p.x - 0.1 * p.y * (wave(36.0 * p.y + 0.6 * seconds) - 0.5), -1.3 * p.y);
    strength = mirror * clamp(60.0 * p.y, 0.0, 0.55 - 2.6 * min(p.y, 0.2));
  }
  // Part way through a turn it is seen end on.
  p.x /= (facing < 0.0 ? -1.0 : 1.0) * max(abs(facing), 0.3);

  result = vec4(0.0);
  if (number % 2 == 0) tug(p); else yacht(p);
  float hull = max(0.87 * (abs(p.x) - 0.066 - 0.55 * p.y), abs(p.y - 0.004) - 0.024);
  paint(hulls[number % 6] * (0.75 + 8.0 * p.y), hull);
  paint(cream, max(hull, 0.023 - p.y));
  result *= strength;
}
