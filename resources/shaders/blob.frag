#include "curve.glsl"

uniform float morph;
in vec2 world;
flat in vec2 centre;
flat in vec2 middle;
out vec4 result;

const float pi = 3.14159265;
const vec3 toLight = normalize(vec3(-0.5, 0.62, 0.6));

// Where this pixel is along the chain, in points.
float placeOnChain(vec2 outward) {
  float turn = atan(middle.x * outward.y - middle.y * outward.x, dot(middle, outward));
  return (0.5 + turn / (2.0 * pi * max(morph, 0.002))) * float(count);
}

// A soft window above left and a fainter one below right, as the surface mirrors them.
float windows(vec3 normal) {
  vec3 mirrored = reflect(vec3(0.0, 0.0, -1.0), normal);
  float key = smoothstep(0.90, 0.955, dot(mirrored, toLight));
  float fill = smoothstep(0.72, 1.0, dot(mirrored, normalize(vec3(0.7, -0.6, -0.1))));
  return 0.85 * key + 0.3 * fill + 0.25 * pow(max(dot(mirrored, toLight), 0.0), 6.0);
}

// Fades the last pixel of the ends and the underside, which show until the ring has closed.
float cutEdges(vec2 outward, float reach) {
  float along = placeOnChain(outward) / float(count);
  float toEnd = min(along, 1.0 - along) * 2.0 * pi * max(morph, 0.002) * length(world - centre);
  return morph > 0.999 ? 1.0 : clamp(min(reach, toEnd) / pixel.x, 0.0, 1.0);
}

//> main
// Shaded as a dome that stands on the outline.
void main() {
  vec2 outward = normalize(world - centre);
  vec3 here = curve(placeOnChain(outward));
  float surface = max(120.0 + here.x, 6.0);
  float hollow = 120.0 / max(morph, 0.002) - 120.0;
  float reach = length(world - centre) - hollow;
  float rho = clamp(reach / surface, 0.0, 1.0);  // 1 at the outline

  float gap = 2.0 * pi * 120.0 / float(count);
  vec2 tangent = vec2(-outward.y, outward.x);
  vec2 downhill = normalize(outward - rho * here.y / gap * tangent);
  float tilt = mix(0.9 * tanh(reach / 110.0), 1.0, rho * rho * rho);
  vec3 normal = vec3(tilt * downhill, sqrt(1.0 - tilt * tilt));

  vec3 body = mix(deep, shallow, 0.55 + 0.5 * dot(normal, toLight));
  body += rim * 0.55 * pow(1.0 - normal.z, 2.5);
  body += shine * windows(normal);
  float crest = smoothstep(0.0, 0.04, -here.z / (gap * gap));
  body += glints * crest * pow(rho, 24.0) * vec3(0.9, 0.75, 0.5);
  float inside = (surface - reach) * dot(downhill, outward) / pixel.x;
  float cover = clamp(inside + 0.5, 0.0, 1.0);
  cover *= cutEdges(outward, reach);
  result = vec4(min(body, 1.0), 1.0) * cover;
}
//<
