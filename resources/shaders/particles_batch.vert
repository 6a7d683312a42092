// The loop's sum, tuned for software GL, where fetching a particle in
// every pixel costs more than the arithmetic. Each quad hands a batch
// of particles to its pixels, and additive blending adds the batches.
uniform samplerBuffer points;
uniform int count;
uniform vec2 low, high;
out vec2 clip;
flat out vec4 pairs[10];

const int corners[6] = int[](0, 1, 2, 2, 1, 3);
const vec2 farAway = vec2(1e6);

vec2 centre(int i) {
  return i < count ? texelFetch(points, i).xy : farAway;
}

void main() {
  int first = 2 * pairs.length() * (gl_VertexID / 6);
  for (int k = 0; k < pairs.length(); ++k)
    pairs[k] = vec4(centre(first + 2 * k), centre(first + 2 * k + 1));
  int corner = corners[gl_VertexID % 6];
  clip = mix(low, high, vec2(corner % 2, corner / 2));
  gl_Position = vec4(clip, 0.0, 1.0);
}
