#include "tank_cells.glsl"

void main() { result = texelFetch(velocity, here(), 0); }
