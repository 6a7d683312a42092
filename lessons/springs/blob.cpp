#include "lessons/springs/drawing.h"
#include "lessons/springs/recipes.h"

namespace spindrift::springs {
namespace {

int pointAt(const Springs& m, Vec2 at) {
  return nearestInt(m.bend().unbend(at).x * float(m.chain.size())) % m.chain.size();
}

void draw(const Springs& m, Scene& scene) {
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

}  // namespace

SpringsRecipe blob() {
  SpringsRecipe r = shading();
  r.become("springs/blob", "Close the chain into a ring, and it comes alive.");
  r.hint = "Click outside to pull, inside to dent";
  // Both are events, not view settings: the bend decides which point a recorded click lands on.
  r.parameter({.id = "morph",
               .label = "Line to ring",
               .help = "Bends the drawing from a line (0) to a ring (1). The physics does not notice.",
               .initial = 1},
              &Springs::morph);
  r.parameter({.id = "roll",
               .label = "Roll-up frames",
               .help = "Starts as a line, and takes this many frames to bend.",
               .max = 600},
              &Springs::rollFrames);
  offerLiquids(r);
  r.defaults({{"count", 48},
              {"ends", 2},
              {"elasticity", 0.004},
              {"coupling", 0.1},
              {"spread", 2},
              {"points", 0},
              {"start_kick", 6},
              {"start_at", 0.15},
              {"pick", 7},
              {"liquid", 2}});
  r.featured = {"morph", "count", "coupling", "elasticity", "points"};
  r.action({"pointer", {"X", "Y", "DOWN"}}, [](Springs& m, const Arguments& with) {
    const Pointer pointer = Pointer::from(with);
    press(m, pointer, pointAt(m, pointer.position),
          std::min(m.bend().unbend(pointer.position).y, ringRadius));
  });
  r.drawingCode = {{"vertex", {{"resources/shaders/blob.vert", "main"}}},
                   {"fragment", {{"resources/shaders/blob.frag", "main"}}},
                   {"ends", {{.file = "resources/shaders/points.glsl", .name = "height-at", .steps = true}}}};
  r.newCode = "vertex";
  r.pickAt = pointAt;
  r.draw = draw;
  r.openingFrame = 120;
  r.pickPlace = [](const Springs& m) {
    return m.bend().place(float(m.picked()) / float(m.chain.size()), float(m.chain.height[m.picked()]));
  };
  r.drawGhost = {};
  r.without = {"not closed", {{"ends", "free"}, {"morph", "0"}}};
  return r;
}

}  // namespace spindrift::springs
