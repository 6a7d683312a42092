#pragma once

#include "core/chain/chain.h"
#include "core/sim/gpu_port.h"

namespace spindrift {

// Five tellings of one rule, each a term richer than the last.
void accelerateSpring(Chain& chain, const Rule& rule);
void accelerateWithFriction(Chain& chain, const Rule& rule);
void acceleratePair(Chain& chain, const Rule& rule);
void accelerate(Chain& chain, const Rule& rule);
void accelerateWithReach(Chain& chain, const Rule& rule);

double neighbourPull(const Chain& chain, const Rule& rule, int i);

void move(Chain& chain);
void moveScaled(Chain& chain, Gains gains);
Gains timeScaledGains(double dt);

// The classic mistake: both halves of a frame in one loop.
void updateInPlace(Chain& chain, const Rule& rule, Gains gains);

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

void swing(Pendulum& pendulum, const Rule& rule);

}  // namespace spindrift
