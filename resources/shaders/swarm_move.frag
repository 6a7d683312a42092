#include "swarm_texels.glsl"

uniform vec2 gravity, pointer;
uniform float pointerPush, pointerRangeSquared;

//> main
void main() {
  vec4 own = entry(state, me());
  vec2 offset = own.xy - pointer;
  bool inRange = dot(offset, offset) < pointerRangeSquared;
  vec2 v = own.zw + (gravity + (inRange ? pointerPush : 0.0) * offset);
  result = me() < count ? vec4(own.xy + v, v) : vec4(0.0);
}
//<
