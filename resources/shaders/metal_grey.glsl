#include "metal_summed.glsl"

uniform float gain;
uniform float tint;
uniform float milliseconds;

//> grey
// Worked out in levels from 0 to 255.
vec3 metalColour(float field) {
  float excess = field - threshold;
  float intensity = clamp(gain * excess, 0.0, 1.0);
  float grey = 150.0 + 105.0 * intensity;
  float wave = sin(0.01 * place.x + 0.001 * milliseconds);
  vec3 bias = tint * wave * vec3(1.0, 0.2, -1.0);
  return min(grey + bias, 255.0) / 255.0;
}
//<
