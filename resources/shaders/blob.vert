#include "curve.glsl"

uniform float morph;
out vec2 world;
flat out vec2 centre;
flat out vec2 middle;

const float pi = 3.14159265;

//> main
// A line is a ring of endless radius. `morph` tightens it to 120,
// where point i sits at the angle 2πi/N.
void main() {
  float along = float(gl_VertexID / 2) / float(columns);
  float bent = max(morph, 0.002);
  float facing = pi / 2.0 * (1.0 + bent);
  float angle = facing + 2.0 * pi * bent * (along - 0.5);
  middle = vec2(cos(facing), sin(facing));
  centre = 120.0 * (bent - 1.0 / bent) * middle;

  float h = curve(along * float(count)).x;
  float surface = max(120.0 + h, 6.0);  // kept positive
  float reach = gl_VertexID % 2 == 0 ? surface + 4.0 * pixel.x : 0.0;
  float radius = 120.0 / bent - 120.0 + reach;
  world = centre + radius * vec2(cos(angle), sin(angle));
  gl_Position = vec4(world * scale + offset, 0.0, 1.0);
}
//<
