// The chain on the GPU: x is a point's height and y its speed.
uniform int count;
uniform int ends;

const int freeEnds = 0, fixedEnds = 1, ringEnds = 2;

vec2 point(int i);

//> height-at
// GLSL leaves % undefined below zero, and it is slow besides.
int wrap(int i, int period) {
  return i - period * int(floor((float(i) + 0.5) / float(period)));
}

float heightAt(int i) {
  if (i >= 0 && i < count) return point(i).x;
  if (ends == ringEnds) return point(wrap(i, count)).x;
  if (ends == freeEnds) {  // a mirror image
    int m = wrap(i, 2 * count);
    return point(m < count ? m : 2 * count - 1 - m).x;
  }
  // Reading zero just beyond the ends is what makes them fixed.
  int m = wrap(i, 2 * count + 2);
  if (m == count || m == 2 * count + 1) return 0.0;
  return m < count ? point(m).x : -point(2 * count - m).x;
}
//<
