#include "core/springs/stability.h"

#include <algorithm>

namespace spindrift {
namespace {

// The wavenumber of mode m, for m = 0…count − 1.
double wavenumber(Ends ends, int m, int count) {
  constexpr double half = std::numbers::pi;
  if (ends == Ends::Free) return half * m / count;
  if (ends == Ends::Fixed) return half * (m + 1) / (count + 1);
  return 2 * half * m / count;
}

double modeStiffness(const Rule& rule, double q) {
  double sum = 0;
  for (int j = 1; j <= rule.reach; ++j)
    sum += (1 - math::cos(j * q)) / j;
  return rule.elasticity + 2 * rule.coupling * sum;
}

}  // namespace

double stabilityNumber(const Rule& rule, Gains gains, int count) {
  // With a reach above 1 the stiffest mode is not the shortest.
  double stiffest = 0;
  for (int m = 0; m < count; ++m)
    stiffest = std::max(
        stiffest, modeStiffness(rule, wavenumber(rule.ends, m, count)));
  return gains.speed * (gains.height * stiffest + 2 * rule.friction);
}

}  // namespace spindrift
