#include "fountain_scenery.glsl"

void main() {
  result = vec4(sky(place), 1.0);
}
