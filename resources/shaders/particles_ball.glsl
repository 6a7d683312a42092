uniform samplerBuffer points;
uniform int count;
uniform float radius, softening;

//> ball
// The distance squared is a dot product, and needs no square root.
// The softening keeps a pixel on the centre from dividing by zero.
float influence(vec2 away) {
  float d2 = dot(away, away);
  return falloff(radius * radius / (d2 + softening));
}

float ball(vec2 p, int i) {
  return influence(p - texelFetch(points, i).xy);
}
//<
