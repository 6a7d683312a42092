#include "swarm_texels.glsl"

//> main
// Each cell finds where its particles begin, by bisection.
void main() {
  float cell = float(numberOf(ivec2(gl_FragCoord.xy)));
  int low = 0;
  int high = count;
  while (low < high) {
    int middle = (low + high) >> 1;
    if (entry(order, middle).x < cell) low = middle + 1;
    else high = middle;
  }
  result = vec4(low);
}
//<
