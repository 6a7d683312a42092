#include "core/springs/energy.h"

#include "core/springs/step.h"

namespace spindrift {
namespace {

// (K·h)[i]
double restoring(const Chain& chain, const Rule& rule, Gains gains,
                 int i) {
  const double plain =
      rule.elasticity * chain.height[i] - neighbourPull(chain, rule, i);
  return gains.speed * gains.height * plain;
}

}  // namespace

double kineticEnergy(const Chain& chain, Gains gains) {
  double sum = 0;
  for (const double v : chain.speed) sum += v * v;
  return gains.height * gains.height * sum / 2;
}

double potentialEnergy(const Chain& chain, const Rule& rule,
                       Gains gains) {
  double sum = 0;
  for (int i = 0; i < chain.size(); ++i)
    sum += chain.height[i] * restoring(chain, rule, gains, i);
  return sum / 2;
}

double energyShare(const Chain& chain, const Rule& rule, Gains gains,
                   int i) {
  const double f = gains.speed * rule.friction;
  const double v = gains.height * chain.speed[i];
  const double stored =
      restoring(chain, rule, gains, i) * (chain.height[i] - v);
  return ((1 - f / 2) * v * v + stored) / 2;
}

double energy(const Chain& chain, const Rule& rule, Gains gains) {
  double sum = 0;
  for (int i = 0; i < chain.size(); ++i)
    sum += energyShare(chain, rule, gains, i);
  return sum;
}

double frictionLoss(const Chain& chain, const Rule& rule, Gains gains) {
  double sum = 0;
  for (int i = 0; i < chain.size(); ++i) {
    const double after = chain.speed[i];
    const double before = after - gains.speed * chain.acceleration[i];
    sum += (before + after) * (before + after);
  }
  return gains.speed * rule.friction / 4 * gains.height * gains.height *
         sum;
}

}  // namespace spindrift
