// Inside or outside and nothing more, dark enough for a diagram to be read over it.
#include "metal_summed.glsl"

void main() {
  Spot spot = spotHere();
  float edge = clamp(2.2 - spot.inside, 0.0, 1.0);
  vec3 body = mix(vec3(0.19, 0.25, 0.37), vec3(0.78, 0.86, 0.98), edge);
  result = onTable(spot, body);
}
