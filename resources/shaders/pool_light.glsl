#include "pool_mesh.glsl"

const vec3 sunlight = vec3(1.0, 0.93, 0.8);

//> light
// Lambert: a surface is bright in so far as it faces the sun.
// Blinn: it glints where it faces halfway between sun and eye.
vec3 lit(vec3 colour, vec3 normal) {
  float diffuse = max(dot(normal, toSun), 0.0);

  vec3 toEye = normalize(eye - place);
  vec3 halfway = normalize(toSun + toEye);
  float specular = pow(max(dot(normal, halfway), 0.0), 70.0);

  float ambient = 0.16;
  return colour * (ambient + diffuse) + 0.7 * specular * sunlight;
}
//<
