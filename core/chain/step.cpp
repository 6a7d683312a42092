#include "core/chain/step.h"

#include <array>

namespace spindrift {

//> spring
// Hooke's law: the farther out, the harder the pull back.
void accelerateSpring(Chain& chain, const Rule& rule) {
  const double h = chain.height[0];
  const double spring = -rule.elasticity * h;
  chain.acceleration[0] = spring;
}
//<

//> friction
// Friction pushes against the motion, wherever the point is.
void accelerateWithFriction(Chain& chain, const Rule& rule) {
  const double h = chain.height[0];
  const double v = chain.speed[0];
  const double spring = -rule.elasticity * h;
  const double drag = -rule.friction * v;
  chain.acceleration[0] = spring + drag;
}
//<

//> pair
// The two pulls are equal and opposite.
void acceleratePair(Chain& chain, const Rule& rule) {
  for (int i = 0; i < 2; ++i) {
    const double h = chain.height[i];
    const double other = chain.height[1 - i];
    const double spring = -rule.elasticity * h;
    const double pull = rule.coupling * (other - h);
    const double drag = -rule.friction * chain.speed[i];
    chain.acceleration[i] = spring + pull + drag;
  }
}
//<

//> chain
// Reads only the previous frame's heights.
void accelerate(Chain& chain, const Rule& rule) {
  for (int i = 0; i < chain.size(); ++i) {
    const double h = chain.height[i];
    const double l = heightAt(chain, i - 1, rule.ends);
    const double r = heightAt(chain, i + 1, rule.ends);
    const double spring = -rule.elasticity * h;
    const double pull = rule.coupling * (l + r - 2 * h);
    const double drag = -rule.friction * chain.speed[i];
    chain.acceleration[i] = spring + pull + drag;
  }
}
//<

//> reach
// The neighbours j places away pull with 1/j of the strength.
double neighbourPull(const Chain& chain, const Rule& rule, int i) {
  double pull = 0;
  for (int j = 1; j <= rule.reach; ++j) {
    const double l = heightAt(chain, i - j, rule.ends);
    const double r = heightAt(chain, i + j, rule.ends);
    pull += rule.coupling / j * (l + r - 2 * chain.height[i]);
  }
  return pull;
}

void accelerateWithReach(Chain& chain, const Rule& rule) {
  for (int i = 0; i < chain.size(); ++i) {
    const double spring = -rule.elasticity * chain.height[i];
    const double pull = neighbourPull(chain, rule, i);
    const double drag = -rule.friction * chain.speed[i];
    chain.acceleration[i] = spring + pull + drag;
  }
}
//<

//> move
// Speed first, then height with the new speed: semi-implicit Euler.
void move(Chain& chain) {
  for (int i = 0; i < chain.size(); ++i) {
    chain.speed[i] += chain.acceleration[i];
    chain.height[i] += chain.speed[i];
  }
}
//<

//> move-scaled
Gains timeScaledGains(double dt) {
  return {.speed = 5 * dt, .height = 10 * dt};
}

// With both gains at 1 this is the plain rule.
void moveScaled(Chain& chain, Gains gains) {
  for (int i = 0; i < chain.size(); ++i) {
    chain.speed[i] += gains.speed * chain.acceleration[i];
    chain.height[i] += gains.height * chain.speed[i];
  }
}
//<

//> in-place
// Wrong on purpose: when point i looks left, that neighbour has
// already moved, while the one on its right has not.
void updateInPlace(Chain& chain, const Rule& rule, Gains gains) {
  for (int i = 0; i < chain.size(); ++i) {
    const double spring = -rule.elasticity * chain.height[i];
    const double pull = neighbourPull(chain, rule, i);
    const double drag = -rule.friction * chain.speed[i];
    chain.acceleration[i] = spring + pull + drag;
    chain.speed[i] += gains.speed * chain.acceleration[i];
    chain.height[i] += gains.height * chain.speed[i];
  }
}
//<

void pack(const Chain& chain, std::vector<Vec2>& packed) {
  packed.resize(chain.height.size());
  for (int i = 0; i < chain.size(); ++i)
    packed[i] = Vec2(chain.height[i], chain.speed[i]);
}

void stepOnGpu(Chain& chain, const Rule& rule, Gains gains,
               GpuPort& gpu, std::vector<Vec2>& packed) {
  const std::array uniforms{
      Uniform{"elasticity", float(rule.elasticity)},
      Uniform{"coupling", float(rule.coupling)},
      Uniform{"friction", float(rule.friction)},
      Uniform{"reach", rule.reach},
      Uniform{"ends", int(rule.ends)},
      Uniform{"gains", Vec2(gains.speed, gains.height)}};
  pack(chain, packed);
  gpu.step("chain", uniforms, packed);
  for (int i = 0; i < chain.size(); ++i) {
    chain.acceleration[i] =
        (packed[i].y - chain.speed[i]) / gains.speed;
    chain.height[i] = packed[i].x;
    chain.speed[i] = packed[i].y;
  }
}

//> pendulum
// For small angles sin(angle) is the angle: Hooke's law again.
void swing(Pendulum& pendulum, const Rule& rule) {
  const double angle = pendulum.arc / Pendulum::length;
  const double pull = Pendulum::length * std::sin(angle);
  pendulum.speed += -rule.elasticity * pull;
  pendulum.arc += pendulum.speed;
}
//<

}  // namespace spindrift
