#include "metal_grey.glsl"

void main() {
  Spot spot = spotHere();
  result = onTable(spot, metalColour(spot.field));
}
