#include "core/pool/energy.h"

namespace spindrift::pool {
namespace {

// ½ Kh·(h − framesAgo·v)
double stored(const Sheet& sheet, const Rule& rule, double framesAgo) {
  double sum = 0;
  for (int j = 0; j < sheet.rows; ++j)
    for (int i = 0; i < sheet.columns; ++i) {
      const int p = sheet.index(i, j);
      const double h = sheet.height[p] - framesAgo * sheet.speed[p];
      sum -= h * laplacian(sheet, i, j, rule.rim);
    }
  return rule.coupling * sum / 2;
}

}  // namespace

double kineticEnergy(const Sheet& sheet, const Rule& rule) {
  double sum = 0;
  for (int p = 0; p < sheet.count(); ++p)
    sum += sheet.weights[p] * sheet.speed[p] * sheet.speed[p];
  return rule.weight * sum / 2;
}

double potentialEnergy(const Sheet& sheet, const Rule& rule) {
  return stored(sheet, rule, 0);
}

double energy(const Sheet& sheet, const Rule& rule) {
  return (1 - rule.friction / 2) * kineticEnergy(sheet, rule) +
         stored(sheet, rule, 1);
}

double frictionLoss(const Sheet& sheet, const Rule& rule) {
  double sum = 0;
  for (int p = 0; p < sheet.count(); ++p) {
    const double after = sheet.speed[p];
    const double before = after - sheet.acceleration[p];
    sum += sheet.weights[p] * (before + after) * (before + after);
  }
  return rule.friction / 4 * rule.weight * sum;
}

}  // namespace spindrift::pool
