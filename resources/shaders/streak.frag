in vec2 local;
flat in vec4 colour;
flat in vec4 shape;
uniform float fadeFrom;  // negative: no fade
out vec4 result;

//> main
// One quad a line. `local` is in pixels, along and across it.
void main() {
  float span = shape.x, radius = shape.y, tipAlpha = shape.z;
  float along = clamp(local.x, 0.0, span);
  float fromLine = length(vec2(local.x - along, local.y));
  float fromTip = length(vec2(local.x - span, local.y));
  float body = clamp(radius + 0.5 - fromLine, 0.0, 1.0);
  float tip = clamp(radius + 0.5 - fromTip, 0.0, 1.0);

  float fade = smoothstep(fadeFrom, 1.0, along / span);
  if (fadeFrom < 0.0) fade = 1.0;
  float alpha = max(body * colour.a * fade, tip * tipAlpha);
  result = vec4(colour.rgb * alpha, alpha);  // premultiplied
}
//<
