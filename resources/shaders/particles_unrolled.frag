#include "particles_view.glsl"
#include "particles_ball.glsl"

//> main
// everyBall is the generated function.
void main() {
  result = vec4(min(everyBall(worldPlace()), 1000.0));
}
//<
