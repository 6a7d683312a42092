#include "core/particles/smoke.h"

namespace spindrift::particles {

//> emit
Vec2 sourceOf(const Boat& boat, const SmokeRule& rule) {
  if (rule.source == Source::Rotated) return boat.toWorld(chimneyTop);
  return Vec2(0, boat.height) + chimneyTop;  // wrong on purpose
}

void emitPuff(std::vector<Puff>& puffs, Vec2 source,
              const SmokeRule& rule, Dice dice) {
  if (sizeOf(puffs) >= mostPuffs) return;
  if (dice.share(Roll::Puff, 0) >= rule.chance) return;
  const float distance = 0.005F * dice.share(Roll::PuffDistance, 0);
  const Vec2 scatter = distance * dice.heading(Roll::PuffPlace, 0);
  puffs.push_back({.position = source + scatter});
}
//<

//> age
// A puff knows nothing of the water, the boat or the other puffs.
void agePuffs(std::vector<Puff>& puffs, const SmokeRule& rule) {
  for (Puff& puff : puffs) {
    puff.velocity += Vec2(rule.wind, rule.lift);
    puff.position += puff.velocity;
    puff.alpha -= rule.fade;
    puff.size += rule.growth;
  }
  std::erase_if(puffs, [](const Puff& p) { return p.alpha <= 0; });
}
//<

}  // namespace spindrift::particles
