uniform vec2 scale, offset;
uniform float bowl;  // the radius that the drawing is clipped to
in vec2 clip;
out vec4 result;

//> world
// Clip space runs from -1 to 1 both ways, whatever the view's shape.
// scale.y / scale.x is the view's aspect ratio, which undoes that.
vec2 worldPlace() {
  return (clip - offset) / scale;
}
//<

//> clip
// The share of a pixel that a shape covers, from the signed distance
// to its outline: negative inside, positive outside.
float covered(float outside) {
  float pixelSize = dFdx(clip.x) / scale.x;
  return clamp(0.5 - outside / pixelSize, 0.0, 1.0);
}

float inBowl() {
  return covered(length(worldPlace()) - bowl);
}
//<
