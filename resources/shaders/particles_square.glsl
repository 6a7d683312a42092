//> falloff
// The share as it stands: r²/d². The other choice takes its root.
float falloff(float share) {
  return share;
}
//<
