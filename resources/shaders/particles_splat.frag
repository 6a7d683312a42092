#include "particles_view.glsl"
#include "particles_ball.glsl"

uniform float reach;
flat in int index;

//> main
// One ball only: additive blending does the sum. Taking off its value
// at the rim lets the splat end without a step.
void main() {
  float share = ball(worldPlace(), index) - influence(vec2(reach, 0));
  result = vec4(clamp(share, 0.0, 1000.0));
}
//<
