// The summed field as a landscape: one strip, in rows from the back to the front, so that the near hides the far.
// It is lit here, since software GL shades many fragments for each tiny triangle.
uniform sampler2D summed;
uniform vec2 low;  // of what was summed
uniform vec2 high;
uniform vec2 summedScale;  // from the world to the texture
uniform vec2 summedOffset;
uniform vec2 first;  // the mesh's north-west corner
uniform vec2 cell;
uniform int columns;
uniform float rise;  // how far north a summit seems to lie of its foot
uniform vec3 toEye;
uniform vec2 scale;
uniform vec2 offset;
out float far;
out float diffuse;
out float gloss;
out float solid;

const float summit = 110.0;
const vec3 toLamp = vec3(-0.65, -0.4, 0.65);

float farAt(vec2 at) {
  return textureLod(summed, clamp(at, low, high) * summedScale + summedOffset, 0.0).x;
}

// Spikes are squashed to a height of 1. In proportion, they would be miles high.
float heightOf(float x) {
  return 1.0 / (1.0 + 3.4 * x * x * x);
}

void main() {
  // Each row repeats its first and last vertex, so the triangles that join it to the next have no area.
  int inRow = 2 * columns + 4;
  int along = clamp(gl_VertexID % inRow - 1, 0, inRow - 3);
  vec2 place = first + cell * vec2(along / 2, -(gl_VertexID / inRow + along % 2));
  far = farAt(place);
  gl_Position = vec4((place + vec2(0.0, rise * heightOf(far))) * scale + offset, 0.0, 1.0);

  const vec2 east = vec2(3.0, 0.0), north = vec2(0.0, 3.0);
  vec3 normal = normalize(vec3(heightOf(farAt(place - east)) - heightOf(farAt(place + east)),
                               heightOf(farAt(place - north)) - heightOf(farAt(place + north)),
                               2.0 * east.x / summit));
  diffuse = 0.5 + 0.65 * max(dot(normal, toLamp), 0.0);
  gloss = 0.3 * pow(max(dot(normal, normalize(toLamp + toEye)), 0.0), 10.0);
  vec2 toEnd = min(place - low, high - place);
  solid = smoothstep(0.0, 20.0, min(toEnd.x, toEnd.y));
}
