#include "particles_view.glsl"

// The bowl's wall, and the light that it catches.
void main() {
  vec2 p = worldPlace();
  float r = length(p);
  float facing = dot(p, vec2(-0.6, 0.8)) / max(r, 0.001);
  float wall = covered(abs(r - bowl - 0.004) - 0.004);
  float sheen = 0.16 * smoothstep(0.9 * bowl, bowl, r) * inBowl();
  float streak = 0.3 * smoothstep(0.9, 1.0, facing) * covered(abs(r - 0.93 * bowl) - 0.005);
  float alpha = wall * (0.45 + 0.4 * facing * facing) + sheen + streak;
  result = vec4(0.72, 0.84, 1.0, 1.0) * alpha;
}
