in vec4 blended;
out vec4 result;

void main() {
  // A little dither keeps dark gradients free of bands.
  float dither = fract(dot(gl_FragCoord.xy, vec2(0.7549, 0.5698))) - 0.5;
  result = vec4(blended.rgb * blended.a + dither / 255.0, blended.a);
}
