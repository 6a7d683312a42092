#include "swarm_texels.glsl"

//> main
// The list to sort: each particle's cell, and its own number. Spare
// texels get a cell beyond all the others.
void main() {
  int cell = numberOf(cellOf(entry(state, me()).xy));
  result = vec4(me() < count ? float(cell) : 1e7, me(), 0.0, 0.0);
}
//<
