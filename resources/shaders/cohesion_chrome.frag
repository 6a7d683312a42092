uniform sampler2D map;
uniform float cellsPerUnit, unit;
uniform float relief;
uniform int alloy;
uniform vec2 up;
in vec2 place;
in vec2 inMap;
out vec4 result;

// 1 within `width` of zero and 0 beyond, over a distance of `blur`.
float band(float x, float width, float blur) {
  return clamp((width - abs(x)) / blur + 0.5, 0.0, 1.0);
}

vec3 tintAt(float facing) {
  if (alloy == 1) return vec3(1.2, 0.85, 0.33);
  if (alloy == 2) return vec3(1.2, 0.66, 0.46);
  // A film of oxide, whose colour turns with the angle.
  vec3 turn = abs(fract(1.3 * facing + vec3(0.0, 0.3, 0.6)) - 0.5);
  return alloy == 3 ? 0.4 + 1.6 * turn : vec3(1.0);
}

//> studio
// What a mirror would see in this direction: a hard horizon, a window
// above it, a warm lamp on one side and a cool one on the other.
vec3 studio(vec3 ray) {
  float high = dot(ray.xy, up) + 0.19 * ray.z;
  float side = dot(ray.xy, vec2(up.y, -up.x));
  float blur = fwidth(high) + 0.01;
  float haze = 1.0 / (1.0 + 7.0 * high * high);
  vec3 sky = mix(vec3(0.13, 0.19, 0.32), vec3(0.95, 0.97, 1.0), haze);
  vec3 ground = vec3(0.04, 0.045, 0.06) + vec3(0.5) * high * high;
  vec3 seen = mix(ground, sky, clamp(high / blur + 0.5, 0.0, 1.0));
  seen += band(high - 0.86, 0.09, blur + 0.03) * band(side, 0.4, 0.1);
  float lamps = band(high + 0.45, 0.22, 0.3);
  seen += lamps * band(side - 0.7, 0.15, 0.2) * vec3(0.9, 0.5, 0.2);
  seen += lamps * band(side + 0.7, 0.15, 0.2) * vec3(0.15, 0.45, 0.8);
  // The steep rim sees what lies behind it: the tray.
  float behind = band(ray.z + 1.0, 0.45, 0.5);
  return mix(seen, vec3(0.5, 0.56, 0.68), behind);
}
//<

//> chrome
// The map holds the height squared. Its square root stands upright at
// the outline, as the edge of a drop does.
void main() {
  vec4 cell = texture(map, inMap);
  float height = sqrt(max(cell.x, 1e-5));
  vec2 slope = 4.0 * relief * cell.yz / height;
  vec3 normal = normalize(vec3(-slope, 1.0));
  vec3 sight = normalize(vec3(0.5 * place, -1.0));
  vec3 metal = tintAt(normal.z) * studio(reflect(sight, normal));
  float change = length(cell.yz) * cellsPerUnit / unit;
  float cover = clamp(0.5 + cell.x / max(change, 1e-6), 0.0, 1.0);
  float shadow = clamp(1.9 * cell.w - 0.04, 0.0, 0.8);
  result = mix(vec4(0, 0, 0, shadow), vec4(min(metal, 1.0), 1), cover);
}
//<
