#include "lessons/chapters/particles/drawing.h"

namespace spindrift::particles {
namespace {

// The whole is drawn wider than its parts, so that it still shows when one of them covers it.
void drawSplit(Canvas& lens, Vec2 at, Vec2 normalPart, Vec2 sliding) {
  for (const Vec2 part : {normalPart, sliding})
    lens.line(at + part, at + normalPart + sliding, 1, rgba(Ink::Text, 0.45F));
  drawVector(lens, at, normalPart + sliding, Ink::Speed, 4.6F);
  lens.arrow(at, at + sliding, 2.2F, rgba(Ink::Pull));
  lens.arrow(at, at + normalPart, 2.2F, rgba(Ink::Spring));
  lens.bead(at, 4.5F, rgba(Ink::Text));
}

}  // namespace

void drawBounces(const Water& m, Scene& scene) {
  BowlView view(m, scene, Cast::Water);
  if (!m.look.inspector) return;
  const Vec2 p = m.particles.position[m.picked()];
  const Vec2 v = m.particles.velocity[m.picked()];
  const Vec2 normal = unit(p);
  const float outward = glm::dot(v, normal);
  const Vec2 sliding = v - outward * normal;
  // Slow arrows are lengthened, so that the split can be seen at any speed.
  const float gain = 0.125F / (glm::length(v) + 0.0008F);
  Canvas lens = view.lens(p, 0.14F);
  // The other particles would hide the arrows.
  lens.fill(lens.visible(), rgba(0x10141d, 0.55F));
  for (Canvas* canvas : {&view.main(), &lens})
    canvas->line(Vec2(0), bowlRadius * normal, 1, rgba(Ink::Muted), Shape::Dashed);
  drawSplit(lens, p, gain * outward * normal, gain * sliding);
  view.main().ring(p, 7, rgba(Ink::Text));
  view.main().bead(p, 3, rgba(Ink::Text));
  view.captions({{say("from centre %1").arg(decimals(glm::length(p), 3), 8)},
                 {say("speed       %1").arg(decimals(glm::length(v), 4), 8), Ink::Speed},
                 {say("normal part %1").arg(decimals(outward, 4), 8), Ink::Spring},
                 {say("along wall  %1").arg(decimals(glm::length(sliding), 4), 8), Ink::Pull}});
}

}  // namespace spindrift::particles
