#include "lessons/chapters/particles/drawing.h"

namespace spindrift::particles {

void drawSmoking(const Water& m, Scene& scene) {
  BowlView view(m, scene, Cast::Smoke);
  if (!m.look.inspector) return;
  const Vec2 source = sourceOf(m.boat, m.smoke);
  Canvas lens = view.lens(Vec2(-0.04F, m.boat.height + 0.16F), 0.15F);
  lens.bead(source, 3, rgba(Ink::Spring));
  std::vector<Caption> captions{{say("puffs  %1 of %2").arg(m.puffs.size(), 5).arg(mostPuffs)}};
  // The oldest in the close-up: the oldest of all has usually left the bowl.
  const Box inSight = lens.visible().grown(-0.03F);
  const auto puff =
      std::ranges::find_if(m.puffs, [&](const Puff& p) { return inSight.contains(p.position); });
  if (puff != m.puffs.end()) {
    lens.ring(puff->position, puff->size * lens.mapping().scale.x, rgba(Ink::Pressure));
    drawVector(lens, puff->position, 5.0F * puff->velocity, Ink::Speed);
    captions.insert(captions.end(),
                    {{say("the ringed one:"), Ink::Muted},
                     {say("alpha  %1").arg(decimals(puff->alpha, 3)), Ink::Drag},
                     {say("size   %1").arg(decimals(puff->size, 3)), Ink::Pressure},
                     {say("speed  %1").arg(decimals(glm::length(puff->velocity), 3)), Ink::Speed}});
  }
  view.captions(captions);
}

}  // namespace spindrift::particles
