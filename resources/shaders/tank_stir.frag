#include "tank_cells.glsl"
#include "tank_jets.glsl"

//> main
void main() {
  vec2 push = vec2(0.0);
  for (int k = 0; k < 4; ++k)
    push += weightAt(k, here()) * jets[k].push;
  result = vec4(velocityAt(here()) + push, 0.0, 0.0);
}
//<
