layout(location = 0) in vec3 position;
uniform mat4 camera;
uniform vec2 mapCorner, mapSize;
out vec2 place;
out vec2 inMap;

void main() {
  place = position.xy;
  inMap = (place - mapCorner) / mapSize;
  gl_Position = camera * vec4(position, 1.0);
}
