#include "core/particles/basin.h"

namespace spindrift::particles {

//> basin
// The bowl's rule, with its centre stretched into a box.
void keepInBasin(Particles& particles, const Basin& basin,
                 float bounce) {
  for (int i = 0; i < particles.size(); ++i) {
    Vec2& p = particles.position[i];
    Vec2& v = particles.velocity[i];
    const Vec2 centre = glm::clamp(p, basin.core.low, basin.core.high);
    if (glm::distance(p, centre) <= basin.corner) continue;
    const Vec2 normal = unit(p - centre);
    const float outward = glm::dot(v, normal);
    p = centre + basin.corner * normal;
    if (outward > 0) v -= (1 + bounce) * outward * normal;
  }
}
//<

}  // namespace spindrift::particles
