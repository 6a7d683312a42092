#include "particles_view.glsl"
#include "particles_scenery.glsl"

const vec2 lamp = vec2(-0.27, 0.135);

float headland(float x) {
  return 0.05 * (1.0 - smoothstep(-0.3, -0.02, x)) - 0.45 * smoothstep(-0.24, 0.3, x) + 0.004 * sin(70.0 * x);
}

vec3 dusk(vec2 p) {
  vec3 sky = mix(vec3(0.98, 0.58, 0.38), vec3(0.47, 0.27, 0.50), smoothstep(-0.14, 0.17, p.y));
  sky = mix(sky, vec3(0.07, 0.09, 0.26), smoothstep(0.04, 0.40, p.y));
  float fromSun = length(p - sun);
  sky += vec3(1.0, 0.6, 0.25) * 0.0035 / (fromSun * fromSun + 0.008);
  return mix(sky, vec3(1.0, 0.93, 0.72), covered(fromSun - 0.034));
}

vec3 withCoast(vec3 sky, vec2 p) {
  float hills = 0.018 * sin(11.0 * p.x + 2.6) + 0.008 * sin(29.0 * p.x);
  vec3 colour = mix(sky, vec3(0.33, 0.2, 0.4), min(0.75 - p.y, 1.0) * covered(p.y - hills));
  vec2 q = p - lamp;
  // The beam is seen from the side as it turns.
  float along = q.x * sin(0.9 * seconds);
  float beam = max(1.0 - abs(q.y) / (0.13 * abs(q.x) + 0.003), 0.0);
  colour += vec3(1.0, 0.9, 0.6) * beam * max(along, 0.0) / (40.0 * q.x * q.x + 0.05);
  float tower = max(abs(q.x) - 0.008 + 0.06 * q.y, q.y + 0.007);
  float roof = max(abs(q.x) + q.y - 0.018, 0.007 - q.y);
  float land = min(min(tower, roof), p.y - headland(p.x));
  colour = mix(colour, vec3(0.13, 0.11, 0.25), covered(land));
  return colour + vec3(1.0, 0.85, 0.5) * 0.00005 / (dot(q, q) + 0.00003);
}

void main() {
  vec2 p = worldPlace();
  vec3 colour = mix(vec3(0.09, 0.12, 0.22), vec3(0.05, 0.06, 0.12), 0.5 + p.y);
  if (scenery > 0.0) colour = mix(colour, withCoast(dusk(p), p), scenery);
  result = vec4(min(colour, 1.0), 1.0) * inBowl();
}
