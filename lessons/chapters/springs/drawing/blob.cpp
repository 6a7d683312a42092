#include "lessons/chapters/springs/drawing.h"

namespace spindrift::springs {

void drawBlob(const Springs& m, Scene& scene) {
  const Bend bend = m.bend();
  float highest = 45;
  for (const double height : m.chain.height) highest = std::max(highest, float(height));
  const float tall = ringRadius + 1.05F * highest;
  Vec2 half(std::max(tall, glm::mix(400.0F, tall, bend.morph * bend.morph)), tall);
  // Half rolled up, the chain stands taller than either the line or the ring.
  for (int step = 0; step <= 32; ++step)
    for (const float height : {-ringRadius, highest})
      half = glm::max(half, glm::abs(bend.place(float(step) / 32, height)));
  Canvas canvas(scene, scene.whole(), Mapping::containing(Box::around({0, 0}, half), scene.stage()));
  canvas.takePointer();
  canvas.dot({0, 0}, 2.3F * ringRadius * canvas.mapping().scale.x,
             faded(coloursOf(m.look.liquid).shallow, 0.4F * bend.morph), Shape::Halo);
  ShaderLayer blob = liquidShader(m, "blob");
  blob.uniforms.push_back({"morph", bend.morph});
  canvas.shader(std::move(blob));
  Path points;
  for (int i = 0; i < m.chain.size(); ++i)
    points.push_back(bend.place(float(i) / float(m.chain.size()), float(m.chain.height[i])));
  drawPoints(canvas, m, points);
}

}  // namespace spindrift::springs
