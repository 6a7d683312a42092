// Serves every layer that is made of flat shapes.
layout(location = 0) in vec4 place;  // xy in pixels, zw within the shape
layout(location = 1) in vec4 colourIn;
layout(location = 2) in vec4 shapeIn;

uniform vec2 viewport;

out vec2 local;
out vec4 blended;
flat out vec4 colour;
flat out vec4 shape;

void main() {
  gl_Position = vec4(2.0 * place.xy / viewport - 1.0, 0.0, 1.0);
  local = place.zw;
  blended = colourIn;
  colour = colourIn;
  shape = shapeIn;
}
