#pragma once

#include "core/swarm/swarm.h"
#include "core/tank/tank.h"
#include "lessons/recipe.h"

namespace spindrift::further {

Recipe<tank::Tank> gpuFluid();
Recipe<swarm::Swarm> gpuParticles();

}  // namespace spindrift::further
