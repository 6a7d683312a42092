#include "particles_view.glsl"
#include "particles_edge.glsl"
#include "particles_scenery.glsl"

const vec3 foam = vec3(0.86, 0.97, 1.0);
const vec3 sunlight = vec3(1.0, 0.76, 0.52);
const vec3 shallow = vec3(0.16, 0.70, 0.86);
const vec3 middle = vec3(0.07, 0.40, 0.74);
const vec3 deep = vec3(0.03, 0.14, 0.42);

void main() {
  vec2 p = worldPlace();
  float field = fieldAt(p);
  float change = changeOf(field);
  float wet = wetness(field, change);

  // The field stands in for depth, but saturates, or each particle
  // would show as a spot.
  float under = max(field - 1.0, 0.0);
  float gloom = 1.0 - smoothstep(-0.46, 0.02, p.y);
  vec3 body = mix(middle, deep, gloom);
  float skin = 1.0 - smoothstep(0.0, 1.5, under);
  body = mix(body, shallow, skin * skin);
  float across = 46.0 * (p.x - 0.35 * p.y);
  float shafts = sin(across + seconds) * sin(0.37 * across - 0.6 * seconds);
  body += shallow * 0.1 * shafts * shafts * smoothstep(-0.4, 0.0, p.y);
  body += shallow * 0.1 * smoothstep(4.0, 14.0, field);
  float fromSun = 7.0 * (p.x - sun.x);
  float glitter = scenery * skin * skin / (1.0 + fromSun * fromSun);
  float ripples = sin(45.0 * under + 2.0 * seconds);
  body = mix(body, sunlight, glitter * (0.6 + 0.2 * ripples));
  float depthInPixels = under / max(change, 1e-4);
  body = mix(body, foam, 0.85 * (1.0 - smoothstep(0.5, 3.0, depthInPixels)) * skin);

  float alpha = wet * mix(0.97, 0.78, skin);
  float haze = 0.1 * (1.0 - wet) * smoothstep(0.55, 1.0, field);
  result = vec4(body * alpha + shallow * haze, alpha) * inBowl();
}
