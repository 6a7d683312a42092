uniform vec2 pixel, moon;
uniform float seconds;
in vec2 place;
out vec4 result;

const float shore = 0.006;
const vec3 lamplight = vec3(1.0, 0.78, 0.42);

// The share of a pixel that a shape covers, from the signed distance to its outline.
float covered(float outside) {
  return clamp(0.5 - outside / pixel.x, 0.0, 1.0);
}

// From 0 to 1 and back, once for each whole number, with round turns.
float wave(float x) {
  float t = 2.0 * abs(fract(x) - 0.5);
  return t * t * (3.0 - 2.0 * t);
}

float dice(float n) {
  n = fract(n * 0.1031);
  n *= n + 33.33;
  return fract(2.0 * n * n);
}

vec3 sky(vec2 p) {
  float high = max(p.y, 0.0);
  float dusk = 1.0 / (1.0 + 45.0 * high * high);
  float ember = 1.0 / (1.0 + 170.0 * high * high + 3.0 * (p.x - 0.3) * (p.x - 0.3));
  vec3 colour = vec3(0.02, 0.035, 0.12) + dusk * vec3(0.15, 0.13, 0.27) + ember * ember * vec3(0.85, 0.36, 0.02);
  float d2 = dot(p - moon, p - moon);
  colour += vec3(0.5, 0.62, 0.8) * 0.0007 / (d2 + 0.0016);
  return mix(colour, vec3(0.95, 0.98, 1.0), covered((d2 - 0.0004) * 25.0));
}

// Hills, and a row of houses with some of their windows lit.
vec3 withTown(vec3 colour, vec2 p) {
  float hills = 0.03 + 0.04 * wave(1.1 * p.x + 0.4) + 0.01 * wave(5.3 * p.x);
  colour = mix(colour, vec3(0.14, 0.11, 0.28), 0.75 * covered(p.y - hills));
  float along = p.x / 0.027;
  float house = floor(along), across = fract(along) - 0.5;
  float luck = dice(house + 40.0);
  float eaves = 0.018 + 0.028 * luck * luck;
  float roof = eaves + 0.022 * (0.5 - abs(across)) * step(0.3, fract(7.0 * luck));
  colour = mix(colour, vec3(0.07, 0.065, 0.16) + 0.03 * fract(13.0 * luck), covered(p.y - roof));
  vec2 panes = vec2(3.0 * along, p.y / 0.0095);
  vec2 inPane = abs(fract(panes) - 0.5);
  float lit = step(0.58, dice(dot(floor(panes), vec2(1.0, 57.0)) + 300.0));
  float storey = step(1.0, panes.y) * step(0.0095 * ceil(panes.y), eaves + 0.001);
  return mix(colour, lamplight, lit * storey * covered(0.009 * max(inPane.x - 0.17, inPane.y - 0.24)));
}

// The fountain: a dish on a turned stem, which goes down to the floor.
vec3 withFountain(vec3 colour, vec2 p, float light) {
  float flare = clamp((p.y - 0.04) / 0.022, 0.0, 1.0);
  float width = 0.009 + 0.003 * wave(30.0 * p.y) + 0.054 * flare * flare * (3.0 - 2.0 * flare);
  float across = p.x / width;
  vec3 stone = vec3(0.5, 0.44, 0.52) * (0.75 - 0.3 * across * across - 0.2 * across);
  stone += 0.45 * lamplight * covered(0.0605 - p.y);
  return mix(colour, light * stone, covered(max((abs(p.x) - width) * (1.0 - 0.6 * flare), p.y - 0.065)));
}
