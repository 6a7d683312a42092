#include "particles_view.glsl"
#include "particles_ball.glsl"

flat in vec4 pairs[10];

void main() {
  vec2 p = worldPlace();
  float field = 0.0;
  for (int k = 0; k < pairs.length(); ++k)
    field += influence(p - pairs[k].xy) + influence(p - pairs[k].zw);
  result = vec4(min(field, 1000.0));
}
