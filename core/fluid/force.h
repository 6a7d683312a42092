#pragma once

#include <cstdint>

#include "core/fluid/fluid.h"
#include "core/math/trace.h"
#include "core/sim/pointer.h"

namespace spindrift {

// Where and when the noise is read.
struct NoiseFrame {
  float scale = 0;
  Vec2 origin{};
  float tau = 0;

  Vec2 input(int i, int j) const {
    return scale * (Vec2(i, j) + origin);
  }
};

// Before there is a fluid, a cell's vector is simply its line's.
void aimAll(Velocity& lines, float angle, auto trace);
void aimByStillNoise(Velocity& lines, float scale, auto trace);
void aimByNoise(Velocity& lines, const NoiseFrame& frame, auto trace);
void aimByComponents(Velocity& lines, const NoiseFrame& frame,
                     auto trace);
void aimAtRandom(Velocity& lines, std::uint64_t seed, auto trace);
void turnTowards(Velocity& lines, Vec2 target, float radius,
                 auto trace);

enum class Forced { Checkerboard, EveryCell };

void addForce(Fluid& fluid, const NoiseFrame& frame, float push,
              Forced cells, auto trace);
void damp(Fluid& fluid, float damping, auto trace);

// A soft patch of velocity: along one way, outward, and round.
struct Splash {
  Vec2 centre{};
  float radius = 1;
  Vec2 along{};
  float outward = 0;
  float round = 0;
};

void addSplash(Velocity& velocity, const Splash& splash);

}  // namespace spindrift
