#include "curve.glsl"

in float u;
in float depth;
out vec4 result;

const vec2 toLight = normalize(vec2(0.55, 0.83));
const vec2 toEye = vec2(0.0, 1.0);
const vec3 gold = vec3(1.0, 0.86, 0.6);

//> main
void main() {
  vec3 here = curve(u);
  float gap = 800.0 / gaps() / pixel.x;  // in pixels, as is `below`
  float slope = here.y / pixel.y / gap;
  float curvature = here.z / pixel.y / (gap * gap);
  vec2 normal = normalize(vec2(-slope, 1.0));
  float below = depth / pixel.y * normal.y;

  float facing = max(dot(normal, normalize(toLight + toEye)), 0.0);
  float highlight = shine * pow(facing, 60.0);
  float glint = glints * smoothstep(0.0, 0.035, -curvature);

  vec3 body = mix(deep, shallow, exp(-depth / 62.0));
  float lit = dot(normal, toLight) - 0.6;
  body *= 1.0 + 0.45 * lit * exp(-depth / 18.0);
  body += rim * 0.45 * exp(-below / 1.8);
  body += rim * highlight * 0.6 * exp(-below / 8.0);
  float cover = clamp(below + 0.5, 0.0, 1.0);
  float halo = max(1.0 - abs(depth) / pixel.y / 26.0, 0.0);
  vec3 spark = gold * glint * 0.8 * pow(halo, 5.0);
  result = vec4(min(body, 1.0) * cover + spark, cover);
}
//<
