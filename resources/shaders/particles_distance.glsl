// r/d in place of its square.
float falloff(float share) { return sqrt(share); }
