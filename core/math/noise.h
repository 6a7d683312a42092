#pragma once

#include "core/math/vec.h"

namespace spindrift {

float stillNoise(Vec2 p);
float noise(Vec2 p, float tau);

// How far the noise's origin has strayed after t seconds, in cells.
Vec2 wander(double t);

}  // namespace spindrift
