// What every pass of the swarm shares.
uniform sampler2D state, order, first, crowding;
uniform int count, across;
uniform float bowl, reach;
uniform vec2 texels;  // across and up
out vec4 result;

//> texels
// Particle i is texel i, counted along the rows. In `state` its red
// and green are the position, and its blue and alpha the velocity.
int me() {
  return int(gl_FragCoord.x) + int(texels.x) * int(gl_FragCoord.y);
}
// The sampler counts from 0 to 1, across and up.
vec4 entry(sampler2D data, int i) {
  float rows = (float(i) + 0.5) / texels.x;
  vec2 place = vec2(fract(rows), (floor(rows) + 0.5) / texels.y);
  return textureLod(data, place, 0.0);
}
//<

// The harbour's grid, with its ring of empty cells.
ivec2 cellOf(vec2 place) {
  return clamp(ivec2(floor((place + bowl) / reach)), 0, across - 1) + 1;
}
int numberOf(ivec2 cell) { return cell.x + (across + 3) * cell.y; }

//> run
// Three cells side by side are one run of the sorted list.
ivec2 runAround(ivec2 cell) {
  return ivec2(texelFetch(first, cell - ivec2(1, 0), 0).x,
               texelFetch(first, cell + ivec2(2, 0), 0).x);
}
//<

float closeness(vec2 offset) { return max(1.0 - length(offset) / reach, 0.0); }
