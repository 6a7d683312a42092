in vec2 local;
flat in vec2 look;
out vec4 result;

//> main
// Tinted by its row of the texture, and whitened by its speed.
void main() {
  vec3 colour = mix(vec3(1.0, 0.72, 0.2), vec3(1.0, 0.25, 0.55),
                    smoothstep(0.0, 0.25, look.x));
  colour = mix(colour, vec3(0.2, 0.36, 1.0),
               smoothstep(0.2, 0.55, look.x));
  colour = mix(colour, vec3(0.15, 0.85, 0.95),
               smoothstep(0.55, 1.0, look.x));
  colour = mix(colour, vec3(1.0), 0.6 * look.y);
  float cover = 1.0 - smoothstep(0.45, 1.0, length(local));
  result = cover * vec4(colour, 0.9);
}
//<
