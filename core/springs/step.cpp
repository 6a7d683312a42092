#include "core/springs/step.h"

#include <array>

namespace spindrift {

//> spring
// Hooke's law: the farther out, the harder the pull back.
void accelerateSpring(Chain& chain, const Rule& rule, auto trace) {
  const double h = chain.height[0];
  const double spring = -rule.elasticity * h;
  chain.acceleration[0] = spring;
  TRACE(trace, h, spring, chain.acceleration[0]);
}
//<
TRACEABLE(void, accelerateSpring, Chain&, const Rule&);

//> friction
// Friction pushes against the motion, wherever the point is.
void accelerateWithFriction(Chain& chain, const Rule& rule,
                            auto trace) {
  const double h = chain.height[0];
  const double v = chain.speed[0];
  const double spring = -rule.elasticity * h;
  const double drag = -rule.friction * v;
  chain.acceleration[0] = spring + drag;
  TRACE(trace, h, v, spring, drag, chain.acceleration[0]);
}
//<
TRACEABLE(void, accelerateWithFriction, Chain&, const Rule&);

//> pair
// The two pulls are equal and opposite.
void acceleratePair(Chain& chain, const Rule& rule, auto trace) {
  for (int i = 0; i < 2; ++i) {
    const double h = chain.height[i];
    const double other = chain.height[1 - i];
    const double spring = -rule.elasticity * h;
    const double pull = rule.coupling * (other - h);
    const double drag = -rule.friction * chain.speed[i];
    chain.acceleration[i] = spring + pull + drag;
    TRACE(trace.of(i), i, h, other, spring, pull, drag);
    TRACE(trace.of(i), chain.acceleration[i]);
  }
}
//<
TRACEABLE(void, acceleratePair, Chain&, const Rule&);

//> chain
// Reads only the previous frame's heights.
void accelerate(Chain& chain, const Rule& rule, auto trace) {
  for (int i = 0; i < chain.size(); ++i) {
    const double h = chain.height[i];
    const double l = heightAt(chain, i - 1, rule.ends);
    const double r = heightAt(chain, i + 1, rule.ends);
    const double spring = -rule.elasticity * h;
    const double pull = rule.coupling * (l + r - 2 * h);
    const double drag = -rule.friction * chain.speed[i];
    chain.acceleration[i] = spring + pull + drag;
    TRACE(trace.of(i), i, h, l, r, spring, pull, drag);
    TRACE(trace.of(i), chain.acceleration[i]);
  }
}
//<
TRACEABLE(void, accelerate, Chain&, const Rule&);

//> neighbour-pull
// The neighbours j places away pull with 1/j of the strength.
double neighbourPull(const Chain& chain, const Rule& rule, int i,
                     auto trace) {
  double pull = 0;
  for (int j = 1; j <= rule.reach; ++j) {
    const double l = heightAt(chain, i - j, rule.ends);
    const double r = heightAt(chain, i + j, rule.ends);
    pull += rule.coupling / j * (l + r - 2 * chain.height[i]);
    TRACE(trace, j, l, r, pull);
  }
  return pull;
}
//<
TRACEABLE(double, neighbourPull, const Chain&, const Rule&, int);

//> reach
void accelerateWithReach(Chain& chain, const Rule& rule, auto trace) {
  for (int i = 0; i < chain.size(); ++i) {
    const double spring = -rule.elasticity * chain.height[i];
    TRACE(trace.of(i), i, spring);
    const double pull = neighbourPull(chain, rule, i, trace.of(i));
    const double drag = -rule.friction * chain.speed[i];
    chain.acceleration[i] = spring + pull + drag;
    TRACE(trace.of(i), pull, drag, chain.acceleration[i]);
  }
}
//<
TRACEABLE(void, accelerateWithReach, Chain&, const Rule&);

//> move
// Speed first, then height with the new speed: semi-implicit Euler.
void move(Chain& chain, auto trace) {
  for (int i = 0; i < chain.size(); ++i) {
    TRACE(trace.of(i), i);
    chain.speed[i] += chain.acceleration[i];
    chain.height[i] += chain.speed[i];
    TRACE(trace.of(i), chain.speed[i], chain.height[i]);
  }
}
//<
TRACEABLE(void, move, Chain&);

//> move-scaled
Gains timeScaledGains(double dt) {
  return {.speed = 5 * dt, .height = 10 * dt};
}

// With both gains at 1 this is the plain rule.
void moveScaled(Chain& chain, Gains gains, auto trace) {
  for (int i = 0; i < chain.size(); ++i) {
    chain.speed[i] += gains.speed * chain.acceleration[i];
    chain.height[i] += gains.height * chain.speed[i];
    TRACE(trace.of(i), chain.speed[i], chain.height[i]);
  }
}
//<
TRACEABLE(void, moveScaled, Chain&, Gains);

//> in-place
// Wrong on purpose: when point i looks left, that neighbour has
// already moved, while the one on its right has not.
void updateInPlace(Chain& chain, const Rule& rule, Gains gains,
                   auto trace) {
  for (int i = 0; i < chain.size(); ++i) {
    const double spring = -rule.elasticity * chain.height[i];
    TRACE(trace.of(i), i, spring);
    const double pull = neighbourPull(chain, rule, i, trace.of(i));
    const double drag = -rule.friction * chain.speed[i];
    chain.acceleration[i] = spring + pull + drag;
    TRACE(trace.of(i), pull, drag, chain.acceleration[i]);
    chain.speed[i] += gains.speed * chain.acceleration[i];
    chain.height[i] += gains.height * chain.speed[i];
    TRACE(trace.of(i), chain.speed[i], chain.height[i]);
  }
}
//<
TRACEABLE(void, updateInPlace, Chain&, const Rule&, Gains);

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
void swing(Pendulum& pendulum, const Rule& rule, auto trace) {
  const double angle = pendulum.arc / Pendulum::length;
  const double pull = Pendulum::length * math::sin(angle);
  pendulum.speed += -rule.elasticity * pull;
  pendulum.arc += pendulum.speed;
  TRACE(trace, angle, pull, pendulum.speed, pendulum.arc);
}
//<
TRACEABLE(void, swing, Pendulum&, const Rule&);

}  // namespace spindrift
