in vec2 local;
flat in vec4 colour;
uniform sampler2D image;
out vec4 result;

void main() { result = colour * texture(image, local); }
