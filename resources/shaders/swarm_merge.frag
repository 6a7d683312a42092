#include "swarm_texels.glsl"

uniform int run;

//> main
// Two sorted runs become one. The entry for place k follows k others,
// and bisection finds how many of those come from the left run.
void main() {
  int k = me() & (2 * run - 1);
  int left = me() - k;
  int right = left + run;
  int low = max(k - run, 0);
  int high = min(k, run);
  while (low < high) {
    int middle = (low + high) >> 1;
    float rival = entry(order, right + k - 1 - middle).x;
    if (entry(order, left + middle).x <= rival) low = middle + 1;
    else high = middle;
  }
  // The next of each run, unless it is used up. A tie goes left.
  vec2 a = entry(order, left + low).xy;
  vec2 b = entry(order, right + k - low).xy;
  bool takesLeft = k - low == run || (low < run && a.x <= b.x);
  result = vec4(takesLeft ? a : b, 0.0, 0.0);
}
//<
