// A strip from the floor up to just above the surface. Each point holds a column's height and slope.
uniform samplerBuffer points;
uniform int count;
uniform vec2 low, high, scale, offset;
out vec2 place;
out vec2 surface;

void main() {
  int column = gl_VertexID / 2;
  surface = texelFetch(points, column).xy;
  place.x = mix(low.x, high.x, float(column) / float(count - 1));
  place.y = gl_VertexID % 2 == 0 ? low.y : max(surface.x + 0.004, low.y);
  gl_Position = vec4(place * scale + offset, 0.0, 1.0);
}
