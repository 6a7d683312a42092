#include "metal_grey.glsl"

uniform float reflectivity;
uniform float relief;
uniform float highlights;
uniform vec2 lamp0, lamp1, lamp2;
uniform vec2 up;
uniform vec3 alloy;

// 1 within `width` of zero and 0 beyond, over a distance of `blur`.
float band(float x, float width, float blur) {
  return clamp((width - abs(x)) / blur + 0.5, 0.0, 1.0);
}

//> room
// What a mirror would see in this direction. The room is only a
// formula: a sharp horizon, a skylight and a pale strip of floor.
vec3 room(vec3 ray) {
  float high = dot(ray.xy, up) + 0.16 * ray.z;
  float side = dot(ray.xy, vec2(up.y, -up.x));
  float blur = fwidth(high) + 0.008;
  float haze = 1.0 / (1.0 + 11.0 * high * high);
  vec3 sky = mix(vec3(0.07, 0.1, 0.17), vec3(0.9, 0.94, 1.0), haze);
  vec3 ground = vec3(0.09, 0.1, 0.125) + vec3(0.62) * high * high;
  vec3 seen = mix(ground, sky, clamp(high / blur + 0.5, 0.0, 1.0));
  float skylight = band(high - 0.8, 0.075, blur + 0.03);
  float strip = band(high + 0.52, 0.075, blur + 0.11);
  seen += (0.9 * skylight + 0.55 * strip) * band(side, 0.62, 0.6);
  // The steep rim sees what lies behind: a brightly lit table.
  float behind = band(ray.z + 1.0, 0.6, 0.6);
  return mix(seen, vec3(0.8, 0.85, 0.92), behind);
}
//<

//> shine
// A radial highlight: brightest at its centre, gone 110 away.
float highlight(vec2 at, vec2 lamp) {
  float near = max(1.0 - distance(at, lamp) / 110.0, 0.0);
  return 0.8 * highlights * near * near;
}

void main() {
  Spot spot = spotHere();
  vec2 tilt = relief * spot.tilt;
  float level = sqrt(max(1.0 - dot(tilt, tilt), 0.1));
  vec3 normal = normalize(vec3(tilt, level));
  vec3 ray = reflect(vec3(0.0, 0.0, -1.0), normal);
  vec2 at = place + 140.0 * ray.xy;  // a slope bends the highlights
  vec3 light = alloy * room(ray) +
               highlight(at, lamp0) * vec3(1.0, 0.85, 0.65) +
               highlight(at, lamp1) * vec3(0.6, 0.8, 1.0) +
               highlight(at, lamp2);
  vec3 paint = metalColour(spot.field);
  vec3 metal = paint * mix(0.7 * alloy, light, reflectivity);
  result = onTable(spot, metal);
}
//<
