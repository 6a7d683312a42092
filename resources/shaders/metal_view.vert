// One rectangle of the world. Every fragment is told its place there, and its share of the way across the view.
uniform vec2 low;
uniform vec2 high;
uniform vec2 scale;
uniform vec2 offset;
out vec2 place;
out vec2 share;

void main() {
  place = mix(low, high, vec2(gl_VertexID % 2, gl_VertexID / 2));
  gl_Position = vec4(place * scale + offset, 0.0, 1.0);
  share = 0.5 * gl_Position.xy + 0.5;
}
