#pragma once

#include "core/particles/pressure.h"

namespace spindrift::metal {

using particles::Neighbours;
using particles::Particles;

struct Bond {
  // The pull between two particles on one spot.
  float cohesion = 0;
  float range = 0.07F;
};

void attract(Particles& particles, const Bond& bond, auto trace);
void repel(Particles& particles, const Neighbours& neighbours,
           const particles::Rule& rule, auto trace);

// The work that it would take to part every pair, as a negative.
double bondEnergy(std::span<const Vec2> position, const Bond& bond);
// What pressure would give back if the particles spread out.
double pressureEnergy(std::span<const Vec2> position,
                      const Neighbours& neighbours,
                      const particles::Rule& rule);
// How many separate bodies the neighbours join the particles into.
int countDrops(const Neighbours& neighbours);

// The second moments of a cloud about its centre of mass.
struct Spread {
  double xx = 0;
  double yy = 0;
  double xy = 0;

  // 0 if round; towards 1 if wide, and towards -1 if tall.
  double stretch() const;
  // Its narrowest spread over its widest: 1 for a disc.
  double roundness() const;
};
Spread spreadOf(std::span<const Vec2> position);

}  // namespace spindrift::metal
