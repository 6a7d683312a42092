struct Jet {
  vec2 centre;  // in the CPU's cells
  float radius;
  vec2 push;
  float pour;
  vec3 ink;
};
uniform Jet jets[4];

float weightAt(int k, ivec2 cell) {
  vec2 offset = vec2(cell + 1) - jets[k].centre;
  float area = jets[k].radius * jets[k].radius;
  float share = max(area - dot(offset, offset), 0.0) / area;
  return share * share;
}
