#include "points.glsl"

// The very buffer that the step wrote.
uniform samplerBuffer points;
uniform int columns;
uniform vec2 scale, offset, pixel;
uniform float shine, glints;
uniform vec3 rim, shallow, deep;

vec2 point(int i) { return texelFetch(points, i).xy; }

// A ring has one more gap than a line: from its last point to its first.
float gaps() { return float(ends == ringEnds ? count : count - 1); }

//> curve
// Catmull-Rom at u, counted in points. Returns the height, its
// slope and its curvature: the cubic and its two derivatives.
vec3 curve(float u) {
  int i = int(floor(u));
  float t = u - float(i);
  float p0 = heightAt(i - 1), p1 = heightAt(i);
  float p2 = heightAt(i + 1), p3 = heightAt(i + 2);
  float b = 0.5 * (p2 - p0);
  float c = p0 - 2.5 * p1 + 2.0 * p2 - 0.5 * p3;
  float d = 0.5 * (p3 - p0) + 1.5 * (p1 - p2);
  // The cubic's own curvature jumps at every point. This does not.
  float bend = mix(p0 - 2.0 * p1 + p2, p1 - 2.0 * p2 + p3, t);
  return vec3(p1 + t * (b + t * (c + t * d)),
              b + t * (2.0 * c + t * 3.0 * d), bend);
}
//<
