#include "pool_mesh.glsl"

uniform float floorDepth;
uniform float kerb;

// Colours are in linear light until here, and may be far above 1.
vec3 displayed(vec3 light) {
  vec3 shown = sqrt(light * inversesqrt(1.0 + light * light));
  return mix(shown, smoothstep(0.0, 1.0, shown), 0.55);
}

float scatter(vec2 whole) {
  vec2 mixed = fract(whole * vec2(0.3183, 0.3679)) * 17.0 + 3.0;
  return fract(mixed.x * mixed.y * (mixed.x + mixed.y));
}

// 1 on the joints of a unit grid, blurred over a pixel.
float joints(vec2 at, vec2 perPixel, float width) {
  vec2 away = abs(fract(at + 0.5) - 0.5);
  vec2 blur = max(perPixel, width);
  vec2 cover = clamp(1.0 - away / blur, 0.0, 1.0) * width / blur;
  return max(cover.x, cover.y);
}

// The tiles at a place on the floor or on a wall.
vec3 tiles(vec3 at, vec3 facing) {
  const float count = 9.0;
  vec2 within = facing.z > 0.5 ? at.xy
              : vec2(abs(facing.x) > 0.5 ? at.y : at.x, at.z - kerb);
  within *= count;
  vec2 perPixel = min(fwidth(within), 0.3);
  vec3 glaze = mix(vec3(0.4, 0.62, 0.78), vec3(0.62, 0.82, 0.86),
                   scatter(floor(within)));
  return glaze * (1.0 - 0.65 * joints(within, perPixel, 0.07));
}

// Where the light that reaches this place came down through the given level.
vec2 entry(vec3 at, vec3 toLight, float level) {
  return at.xy + toLight.xy * (level - at.z) / toLight.z;
}

// 0 in the shadow of a wall.
float sunlit(vec2 entered) {
  vec2 inside = smoothstep(-0.03, 0.05, extent - abs(entered));
  return inside.x * inside.y;
}
