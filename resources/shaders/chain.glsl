#include "points.glsl"

uniform float elasticity, coupling, friction;
uniform int reach;
uniform vec2 gains;

//> stepped
// One point's whole frame. For the plain kernel both gains are 1.
vec2 stepped(int i) {
  float h = point(i).x, v = point(i).y;
  float a = -elasticity * h - friction * v;
  for (int j = 1; j <= reach; ++j) {
    float l = heightAt(i - j), r = heightAt(i + j);
    a += coupling / float(j) * (l + r - 2.0 * h);
  }
  v += gains.x * a;
  return vec2(h + gains.y * v, v);
}
//<
