// Follows a kernel, which declares `count` and defines stepped().

//> main
layout(local_size_x = 64) in;
layout(std430, binding = 0) readonly buffer Old { vec2 before[]; };
layout(std430, binding = 1) writeonly buffer New { vec2 after[]; };

vec2 point(int i) { return before[i]; }

void main() {
  int i = int(gl_GlobalInvocationID.x);
  if (i >= count) return;  // the last group has threads to spare
  after[i] = stepped(i);
}
//<
