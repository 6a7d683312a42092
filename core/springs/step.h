#pragma once

#include "core/math/trace.h"
#include "core/sim/gpu_port.h"
#include "core/springs/chain.h"

namespace spindrift {

// Five tellings of one rule, each a term richer than the last.
void accelerateSpring(Chain& chain, const Rule& rule, auto trace);
void accelerateWithFriction(Chain& chain, const Rule& rule, auto trace);
void acceleratePair(Chain& chain, const Rule& rule, auto trace);
void accelerate(Chain& chain, const Rule& rule, auto trace);
void accelerateWithReach(Chain& chain, const Rule& rule, auto trace);

double neighbourPull(const Chain& chain, const Rule& rule, int i,
                     auto trace);
inline double neighbourPull(const Chain& chain, const Rule& rule,
                            int i) {
  return neighbourPull(chain, rule, i, untraced);
}

void move(Chain& chain, auto trace);
void moveScaled(Chain& chain, Gains gains, auto trace);
Gains timeScaledGains(double dt);

// The classic mistake: both halves of a frame in one loop.
void updateInPlace(Chain& chain, const Rule& rule, Gains gains,
                   auto trace);

// A compute shader's threads come in groups of this many.
inline constexpr int groupSize = 64;
inline int groupsFor(int count) {
  return (count + groupSize - 1) / groupSize;
}

// Accelerates and moves in single precision. `packed` is scratch.
void stepOnGpu(Chain& chain, const Rule& rule, Gains gains,
               GpuPort& gpu, std::vector<Vec2>& packed);
// As the GPU holds a chain: height and speed side by side.
void pack(const Chain& chain, std::vector<Vec2>& packed);

// A pendulum, measured along its arc so that it compares with a height.
struct Pendulum {
  static constexpr double length = 150;
  double arc = 0;
  double speed = 0;
};

void swing(Pendulum& pendulum, const Rule& rule, auto trace);

}  // namespace spindrift
