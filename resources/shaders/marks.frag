// Edges are smoothed here, by distance: multisampling triples the cost on software GL.
in vec2 local;       // pixels along and across, from the segment's start
flat in vec4 colour;
flat in vec4 shape;  // length, radius, kind, pixels to a scene unit
out vec4 result;

const float dashed = 1.0, arrow = 2.0, ring = 3.0, halo = 4.0;

void main() {
  float span = shape.x, radius = shape.y, kind = shape.z, unit = shape.w;
  float head = min(5.0 * radius + 2.0 * unit, 0.7 * span);
  float shaft = kind == arrow ? span - head : span;
  float away = length(vec2(local.x - clamp(local.x, 0.0, shaft), local.y));
  float outside = away - radius;
  if (kind == arrow) {
    float flank = (abs(local.y) - 0.45 * (span - local.x)) * 0.912;
    outside = min(outside, max(flank, shaft - local.x));
  }
  if (kind == ring) outside = abs(outside) - 0.7 * unit;
  float cover = clamp(0.5 - outside, 0.0, 1.0);
  if (kind == dashed) cover *= step(fract(local.x / (8.0 * unit)), 0.55);
  if (kind == halo) {
    float near = max(1.0 - away / radius, 0.0);
    cover = near * near;
  }
  result = vec4(colour.rgb, 1.0) * colour.a * cover;
}
