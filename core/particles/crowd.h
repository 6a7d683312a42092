#pragma once

#include "core/particles/neighbours.h"

// What any model that is made of particles needs to know about them.
namespace spindrift::particles {

int nearestTo(Vec2 place, const Particles& particles);
double kineticEnergy(const Particles& particles);
// No place or speed has passed the limit of a blow-up.
bool isTame(const Particles& particles);
std::size_t bytesOf(const Particles& particles,
                    const Neighbours& neighbours);

}  // namespace spindrift::particles
