uniform float seconds;
uniform float scenery;  // 0: an empty bowl; 1: dusk over a harbour

const vec2 sun = vec2(0.2, 0.055);
