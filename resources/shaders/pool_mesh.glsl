in vec3 place;    // z is up, and 1 is half of the pool's longer side
in vec3 upright;  // the normal, blended between vertices
in float weight;
out vec4 result;

uniform vec3 eye;
uniform vec3 toSun;
uniform vec2 extent;  // from the centre to the rim
uniform float cell;   // from one point to the next
uniform float unit;

// Regions that are heavier than the rest turn violet.
vec3 marked(vec3 colour, float strength) {
  float heavy = clamp(weight - 1.0, 0.0, 1.0);
  vec3 violet = vec3(0.05, 0.0, 0.14) + colour.g * vec3(1.1, 0.86, 1.3);
  return mix(colour, violet, strength * heavy);
}
