uniform vec2 low, high;  // in clip space
out vec2 clip;

//> main
// Four vertices and no data: all the work is the fragment shader's.
void main() {
  vec2 corner = vec2(gl_VertexID % 2, gl_VertexID / 2);
  clip = mix(low, high, corner);
  gl_Position = vec4(clip, 0.0, 1.0);
}
//<
