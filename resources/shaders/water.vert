#include "curve.glsl"

uniform float bottom;
out float u;
out float depth;

//> main
// No vertex data at all: each vertex finds its place from its
// number. Even ones lie on the curve, odd ones on the floor.
void main() {
  float along = float(gl_VertexID / 2) / float(columns);
  u = along * gaps();
  float surface = curve(u).x;
  float headroom = 26.0 * pixel.y;  // for the glints' halo
  float y = gl_VertexID % 2 == 0 ? surface + headroom : bottom;
  depth = surface - y;
  gl_Position = vec4(vec2(800.0 * along, y) * scale + offset, 0, 1);
}
//<
