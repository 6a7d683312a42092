// What every pass of the tank shares. Texel (0, 0) is the CPU's cell (1, 1).
uniform sampler2D velocity, previous, divergence, pressure, dye;
uniform int size;
out vec4 result;

const ivec2 east = ivec2(1, 0), north = ivec2(0, 1);

ivec2 here() { return ivec2(gl_FragCoord.xy); }

//> walls
// A texture has no ring of wall cells. Asked for one, the sampler
// reads the cell beside it, and we negate the velocity into the wall.
vec4 nearest(sampler2D field, ivec2 cell, int side) {
  return textureLod(field, (vec2(cell) + 0.5) / float(side), 0.0);
}
vec2 velocityAt(ivec2 cell) {
  vec2 beyond = vec2(notEqual(cell, clamp(cell, 0, size - 1)));
  vec2 flip = 1.0 - 2.0 * beyond;
  if (beyond.x * beyond.y > 0.0) flip = vec2(0.0);  // a corner
  return flip * nearest(velocity, cell, size).xy;
}

// A texel has four channels and a pressure needs one. So the tank is
// folded twice, like a napkin: a texel holds a cell, and its mirror
// images sideways, upwards and both. Past a fold they change places.
vec4 pressuresAt(ivec2 cell) {
  ivec2 mirror = size - 1 - cell;
  vec4 four = nearest(pressure, min(cell, mirror), (size + 1) >> 1);
  if (mirror.x < cell.x) four = four.yxwz;
  if (mirror.y < cell.y) four = four.zwxy;
  return four;
}
float pressureAt(ivec2 cell) {
  return pressuresAt(cell).x;
}
//<

// Where this cell's fluid was dt ago, no farther out than the face of the walls.
vec2 tracedBack(float dt) {
  vec2 source = vec2(here()) - dt * texelFetch(velocity, here(), 0).xy;
  return clamp(source, -0.5, float(size) - 0.5);
}
