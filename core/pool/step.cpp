#include "core/pool/step.h"

namespace spindrift::pool {

//> accelerate
// Reads only the previous frame's heights.
void accelerate(Sheet& sheet, const Rule& rule, auto trace) {
  for (int j = 0; j < sheet.rows; ++j)
    for (int i = 0; i < sheet.columns; ++i) {
      const int p = sheet.index(i, j);  // i + columns * j
      const double h = sheet.height[p];
      const double w = heightAt(sheet, i - 1, j, rule.rim);
      const double e = heightAt(sheet, i + 1, j, rule.rim);
      const double s = heightAt(sheet, i, j - 1, rule.rim);
      const double n = heightAt(sheet, i, j + 1, rule.rim);
      const double pull = rule.coupling * (w + e + s + n - 4 * h);
      const double drag = -rule.friction * sheet.speed[p];
      sheet.acceleration[p] = pull + drag;
      TRACE(trace.of(i, j), p, h, w, e, s, n, pull, drag);
      TRACE(trace.of(i, j), sheet.acceleration[p]);
    }
}
//<
TRACEABLE(void, accelerate, Sheet&, const Rule&);

//> weight
// Newton's second law: the same pull moves a heavy point less.
void accelerateWithWeight(Sheet& sheet, const Rule& rule, auto trace) {
  for (int j = 0; j < sheet.rows; ++j)
    for (int i = 0; i < sheet.columns; ++i) {
      const int p = sheet.index(i, j);
      const double m = rule.weight * sheet.weights[p];
      TRACE(trace.of(i, j), p, m);
      const double hollow =
          laplacian(sheet, i, j, rule.rim, trace.of(i, j));
      const double pull = rule.coupling * hollow;
      const double drag = -rule.friction * sheet.speed[p];
      sheet.acceleration[p] = pull / m + drag;
      TRACE(trace.of(i, j), hollow, pull, drag, sheet.acceleration[p]);
    }
}
//<
TRACEABLE(void, accelerateWithWeight, Sheet&, const Rule&);

//> move
// Speed first, then height with the new speed, as in the chain.
void move(Sheet& sheet, auto trace) {
  for (int p = 0; p < sheet.count(); ++p) {
    sheet.speed[p] += sheet.acceleration[p];
    sheet.height[p] += sheet.speed[p];
    TRACE(trace.of(p), p, sheet.speed[p], sheet.height[p]);
  }
}
//<
TRACEABLE(void, move, Sheet&);

double stabilityNumber(const Sheet& sheet, const Rule& rule) {
  // A loaded table can hold a weight of 0.
  const double lightest =
      std::max(std::ranges::min(sheet.weights), 1e-6);
  return 8 * rule.coupling / (rule.weight * lightest) +
         2 * rule.friction;
}

}  // namespace spindrift::pool
