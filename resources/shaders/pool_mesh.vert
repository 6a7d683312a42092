layout(location = 0) in vec3 positionIn;
layout(location = 1) in vec3 normalIn;
layout(location = 2) in float weightIn;

uniform mat4 camera;

out vec3 place;
out vec3 upright;
out float weight;

void main() {
  place = positionIn;
  upright = normalIn;
  weight = weightIn;
  gl_Position = camera * vec4(positionIn, 1.0);
}
