#include "particles_view.glsl"
#include "particles_ball.glsl"

//> main
// Runs once for every pixel, and asks every ball.
void main() {
  vec2 p = worldPlace();
  float field = 0.0;
  for (int i = 0; i < count; ++i) field += ball(p, i);
  result = vec4(min(field, 1000.0));
}
//<
