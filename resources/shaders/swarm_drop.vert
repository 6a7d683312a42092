// Entry 2i is particle i's position, and entry 2i + 1 its colour's tone and its speed.
uniform samplerBuffer points;
uniform vec2 scale, offset;
uniform float radius;
out vec2 local;
flat out vec2 look;

const vec2 corners[3] = vec2[](vec2(-1.7321, -1), vec2(1.7321, -1), vec2(0, 2));

//> main
// A vertex has no data of its own: it looks its particle up.
void main() {
  int i = gl_VertexID / 3;
  local = corners[gl_VertexID % 3];
  look = texelFetch(points, 2 * i + 1).xy;
  vec2 place = texelFetch(points, 2 * i).xy + radius * local;
  gl_Position = vec4(place * scale + offset, 0.0, 1.0);
}
//<
