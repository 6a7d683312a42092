#include "pool_basin.glsl"

uniform sampler2D map;  // the normal, then the curvature
uniform float reflection;
uniform bool fresnel;
uniform float tint;
uniform float refraction;
uniform float caustics;
uniform vec3 toSunBelow;  // bent by a level surface

const vec3 absorption = vec3(5.5, 1.35, 0.75);
const vec3 murk = vec3(0.0, 0.02, 0.06);

vec4 surfaceAt(vec2 at) {
  return texture(map, 0.5 + at / (2.0 * extent - cell));
}

//> sky
// Far brighter than the screen, as the real one is.
vec3 sky(vec3 ray) {
  float low = 1.0 - abs(ray.z);
  float sunward = max(dot(ray, toSun), 0.0);
  vec3 colour = mix(vec3(0.15, 0.7, 2.2), vec3(0.75, 1.35, 2.1),
                    low * low);
  vec2 at = 3.0 * ray.xy / (1.3 - low);
  float cloud = sin(at.x + 0.6 * at.y) * sin(1.3 * at.y - 0.5 * at.x);
  colour += (4.5 - 4.0 * low) * smoothstep(0.1, 0.9, cloud);
  float glare = 1.0 / (1.0 + 800.0 * (1.0 - sunward));
  return colour + vec3(110.0, 88.0, 55.0) * glare * glare;
}
//<

//> floor
// Follows a ray from the surface to the first wall, or to the floor.
vec3 underwater(vec3 ray) {
  vec3 ahead = vec3(sign(ray.xy) * extent, -floorDepth) - place;
  vec3 reach = abs(ahead) / max(abs(ray), 1e-5);
  float path = min(reach.z, min(reach.x, reach.y));
  vec3 hit = place + path * ray;
  vec3 facing = -sign(ray) * step(reach, vec3(path));

  // A crest is a lens: it gathers sunlight into a bright caustic.
  vec2 entered = entry(hit, toSunBelow, 0.0);
  float bending = caustics * (1.0 - 1.0 / refraction);
  float area = 1.0 - hit.z * bending * surfaceAt(entered).w;
  float sun = sunlit(entered) / max(area, 0.3);
  sun *= max(dot(facing, toSunBelow), 0.0);
  vec3 light = vec3(0.1, 0.16, 0.3) + sun * vec3(1.0, 0.85, 0.6);

  // Water takes the red out of light first, on the way down and up.
  vec3 kept = exp(-tint * absorption * (path - hit.z));
  return mix(murk, tiles(hit, facing) * light, kept);
}
//<

//> water
void main() {
  vec3 normal = normalize(surfaceAt(place.xy).xyz);
  vec3 ray = normalize(place - eye);
  vec3 above = sky(reflect(ray, normal));
  vec3 below = underwater(refract(ray, normal, 1.0 / refraction));

  // Fresnel, by Schlick's formula: the lower the ray, the more of
  // it is mirrored.
  float root = (refraction - 1.0) / (refraction + 1.0);
  float headOn = root * root;
  float slant = 1.0 - clamp(dot(-ray, normal), 0.0, 1.0);
  float mirrored = headOn + (1.0 - headOn) * pow(slant, 5.0);
  if (!fresnel) mirrored = 0.25;

  vec3 light = mix(below, above, min(reflection * mirrored, 1.0));
  result = vec4(marked(displayed(light), 0.35), 1.0);
}
//<
