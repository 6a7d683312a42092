#pragma once

#include "core/math/trace.h"
#include "core/particles/dice.h"
#include "core/particles/neighbours.h"

namespace spindrift::particles {

// How crowded a particle is, and how hard it pushes back.
struct Crowding {
  float density = 0;
  float nearDensity = 0;
  float pressure = 0;
  float nearPressure = 0;
};

// q: 1 for two particles on one spot, falling to 0 at the reach.
float closeness(Vec2 offset, float reach);
Crowding crowdingOf(int i, std::span<const int> neighbours,
                    std::span<const Vec2> position, const Rule& rule,
                    auto trace);
inline Crowding crowdingOf(int i, std::span<const int> neighbours,
                           std::span<const Vec2> position,
                           const Rule& rule) {
  return crowdingOf(i, neighbours, position, rule, untraced);
}

void relax(Particles& particles, const Neighbours& neighbours,
           const Rule& rule, Dice dice, auto trace);
void takeVelocityFromDisplacement(Particles& particles, auto trace);
void applyViscosity(Particles& particles, const Neighbours& neighbours,
                    const Rule& rule, auto trace);

}  // namespace spindrift::particles
