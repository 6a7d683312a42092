#include <array>
#include <map>
#include <numeric>

#include "core/fluid/tuned/cosine.h"
#include "core/fluid/tuned/tuned.h"
#include "core/fluid/walls.h"

namespace spindrift::tuned {
namespace {

// Once the columns are transformed, row k is on its own:
//
//   p[i − 1] − (2 + μ)p[i] + p[i + 1] = d[i],  μ = 2 − 2cos(πk/n)
//
// With r + 1/r = 2 + μ that is two running sums, each fading by r: one
// to the right, and then one to the left.
struct RowSolver {
  float fade = 0;
  // What the mirror image beyond the left wall has added up to.
  std::vector<float> leadIn;
};

struct Plan {
  explicit Plan(int n) : transform(n), rows(n) {
    for (int k = 1; k < n; ++k) {
      const double middle = 2 - math::cos(std::numbers::pi * k / n);
      rows[k].fade = float(middle - std::sqrt(middle * middle - 1));
      const double r = rows[k].fade;
      for (int m = 0; m < n && math::pow(r, m) > 1e-8; ++m)
        rows[k].leadIn.push_back(
            float((math::pow(r, m) + math::pow(r, 2 * n - 1 - m)) /
                  (1 - math::pow(r, 2 * n))));
    }
  }

  CosineTransform transform;
  std::vector<RowSolver> rows;
};

const Plan& planFor(int n) {
  thread_local std::map<int, Plan> plans;
  return plans.try_emplace(n, n).first->second;
}

// Row 0 does not fade. Its level is free, and is put at 0.
void solveFirstRow(float* row, int n) {
  double slope = 0;
  double level = 0;
  double mean = 0;
  for (int i = 0; i < n; ++i) mean += row[i] / double(n);
  double sum = 0;
  for (int i = 0; i < n; ++i) {
    slope += row[i] - mean;
    sum += row[i] = float(level);
    level += slope;
  }
  for (int i = 0; i < n; ++i) row[i] -= float(sum / n);
}

constexpr int together = 8;

using Group = std::array<float, together>;

float leadInto(const float* row, const RowSolver& solver) {
  return std::inner_product(solver.leadIn.begin(), solver.leadIn.end(),
                            row, 0.0F);
}

//> rows
// Each wavelength's own problem: a fading sum to the right, then one
// to the left. Eight rows go at once, since each step awaits the last.
void sumBothWays(const std::array<float*, together>& row, int n,
                 const Group& fade, Group sum) {
  for (int i = 0; i < n; ++i)
    for (int k = 0; k < together; ++k)
      row[k][i] = sum[k] = row[k][i] + fade[k] * sum[k];
  for (int k = 0; k < together; ++k)  // the mirror at the right wall
    sum[k] *= fade[k] / (fade[k] - 1);
  for (int i = n - 1; i >= 0; --i)
    for (int k = 0; k < together; ++k)
      row[k][i] = sum[k] = fade[k] * (sum[k] - row[k][i]);
}
//<

void solveGroup(Grid& grid, const Plan& plan, int first) {
  std::array<float*, together> row{};
  Group fade{};
  Group lead{};
  for (int k = 0; k < together; ++k) {
    row[k] = rowOf(grid, first + k + 1) + 1;
    fade[k] = plan.rows[first + k].fade;
    lead[k] = leadInto(row[k], plan.rows[first + k]);
  }
  // Row 0 has a solver of its own, and a stand-in here.
  if (first == 0) {
    solveFirstRow(row[0], grid.columns());
    row[0] = scratch(grid.columns());
  }
  sumBothWays(row, grid.columns(), fade, lead);
}

void shareEach(const Grid& grid, int count, const auto& work) {
  share(grid, count, [&](int first, int end) {
    for (int index = first; index < end; ++index) work(index);
  });
}

VECTORISED void measureRows(Fluid& fluid, int first, int end) {
  const int n = fluid.columns();
  for (int j = first + 1; j <= end; ++j) {
    const float* vx = rowOf(fluid.velocity.x, j);
    const float* below = rowOf(fluid.velocity.y, j - 1);
    const float* above = rowOf(fluid.velocity.y, j + 1);
    float* divergence = rowOf(fluid.divergence, j);
    INDEPENDENT
    for (int i = 1; i <= n; ++i)
      divergence[i] =
          (vx[i + 1] - vx[i - 1] + (above[i] - below[i])) / 2;
  }
}

VECTORISED void subtractRows(Fluid& fluid, int first, int end) {
  const int n = fluid.columns();
  const int width = fluid.pressure.width();
  for (int j = first + 1; j <= end; ++j) {
    const float* p = rowOf(fluid.pressure, j);
    float* vx = rowOf(fluid.velocity.x, j);
    float* vy = rowOf(fluid.velocity.y, j);
    INDEPENDENT
    for (int i = 1; i <= n; ++i) {
      vx[i] -= (p[i + 1] - p[i - 1]) / 2;
      vy[i] -= (p[i + width] - p[i - width]) / 2;
    }
  }
}

}  // namespace

//> solve
// No sweeps. Split every column into cosines, solve along the row of
// each wavelength, and add the cosines up again.
void solvePressure(const Grid& divergence, Grid& p) {
  const Plan& plan = planFor(p.columns());
  const int strips = p.columns() / CosineTransform::stripWidth;
  shareEach(p, strips, [&](int strip) {
    plan.transform.forward(divergence, p, strip);
  });
  shareEach(p, p.rows() / together,
            [&](int group) { solveGroup(p, plan, group * together); });
  shareEach(p, strips,
            [&](int strip) { plan.transform.backward(p, strip); });
  applyWalls(p, Walls::On);
}
//<

void projectRound(Fluid& fluid, int round) {
  fluid.solving = round == 1;
  if (round == 1)
    return solvePressure(fluid.divergence, fluid.pressure);
  share(fluid.pressure, fluid.rows(), [&](int first, int end) {
    (round == 0 ? measureRows : subtractRows)(fluid, first, end);
  });
  if (round == 2) applyWalls(fluid.velocity, fluid.walls);
}

}  // namespace spindrift::tuned
