uniform samplerBuffer points;
uniform vec2 scale, offset;
uniform float reach;
out vec2 clip;
flat out int index;

const vec2 corners[6] = vec2[](vec2(-1, -1), vec2(1, -1), vec2(1, 1),
                               vec2(-1, -1), vec2(1, 1), vec2(-1, 1));

//> main
// Two triangles round each particle.
void main() {
  index = gl_VertexID / 6;
  vec2 centre = texelFetch(points, index).xy;
  clip = (centre + reach * corners[gl_VertexID % 6]) * scale + offset;
  gl_Position = vec4(clip, 0.0, 1.0);
}
//<
