uniform sampler2D summed;
// From the world to the texture that holds the field.
uniform vec2 fieldScale, fieldOffset;
uniform int edge;
uniform float edgeWidth;

const int smoothEdge = 1, hardEdge = 2;

float fieldAt(vec2 p) {
  return texture(summed, p * fieldScale + fieldOffset).r;
}

float changeOf(float field) {
  return length(vec2(dFdx(field), dFdy(field)));
}

//> edge
// How much of a pixel is water. `change` is how much the field
// differs from this pixel to the next.
float wetness(float field, float change) {
  if (edge == hardEdge) return field > 1.0 ? 1.0 : 0.0;
  float width = edge == smoothEdge ? edgeWidth : 0.75 * change;
  // A steep field must not smear water over dry pixels.
  width = clamp(width, 1e-6, 0.9);
  return smoothstep(1.0 - width, 1.0 + width, field);
}
//<
