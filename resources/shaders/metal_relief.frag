// Colours the landscape by what becomes of the field there: no metal, a grey, or white.
// As in metal_summed.glsl, `far` is 0 at a ball's centre and 1 on the outline.
uniform float whiteAt;
uniform float goneAt;
uniform vec3 cool;
uniform vec3 warm;
uniform vec3 clamped;
in float far;
in float diffuse;
in float gloss;
in float solid;
out vec4 result;

void main() {
  vec2 within = clamp((vec2(1.0, whiteAt) - far) / max(fwidth(far), 1e-6) + 0.5, 0.0, 1.0);
  vec3 spike = mix(clamped * clamped * 0.8, mix(clamped, vec3(1.0), 0.6), max(whiteAt - far, 0.0));
  vec3 paint = mix(cool, mix(warm, spike, within.y), within.x);
  float glow = clamp((goneAt - far) / (goneAt - 1.0), 0.0, 1.0);
  result = solid * glow * glow * vec4(min(paint * diffuse + gloss * within.x, 1.0), 1.0);
}
