#include "core/fluid/tuned/shares.h"
#include "core/fluid/tuned/tuned.h"
#include "core/fluid/walls.h"

namespace spindrift::tuned {
namespace {

// Unit vectors, with their x and their y in arrays of their own.
struct Turns {
  float* x;
  float* y;

  void set(int k, Vec2 turn) const {
    x[k] = turn.x;
    y[k] = turn.y;
  }
};

//> force
// The noise is a wave across, plus one upward, plus one aslant. Adding
// angles is multiplying turns, so a table of each replaces every sine.
VECTORISED void pushRow(Velocity& v, int j, Turns across, Vec2 upward,
                        Turns slant) {
  float* vx = rowOf(v.x, j);
  float* vy = rowOf(v.y, j);
  const int n = v.columns();
  INDEPENDENT
  for (int i = 1; i <= n; ++i) {
    const float x = across.x[i] * upward.x - across.y[i] * upward.y;
    const float y = across.x[i] * upward.y + across.y[i] * upward.x;
    vx[i] += x * slant.x[i + j] - y * slant.y[i + j];
    vy[i] += x * slant.y[i + j] + y * slant.x[i + j];
  }
}
//<

//> damp
// The walls mirror their cells, so they may be scaled along with them.
VECTORISED void scale(float* cells, int count, float damping) {
  INDEPENDENT
  for (int k = 0; k < count; ++k) cells[k] *= damping;
}
//<

}  // namespace

void addForce(Fluid& fluid, const NoiseFrame& frame, float push,
              Forced cells) {
  const int n = fluid.columns();
  const std::ptrdiff_t room = n + 1;
  float* tables = scratch(6 * (n + 1));
  const Turns across{tables, tables + room};
  const Turns slant{tables + 2 * room, tables + 4 * room};
  const float tau = frame.tau;
  for (int i = 1; i <= n; ++i)
    across.set(
        i, direction(pi * math::sin(0.9F * frame.input(i, 0).x + tau)));
  for (int sum = 2; sum <= 2 * n; ++sum) {
    const Vec2 p = frame.input(sum / 2, sum - sum / 2);
    const bool skipped = cells == Forced::Checkerboard && sum % 2 != 0;
    slant.set(sum, skipped
                       ? Vec2(0)
                       : push * direction(pi * 0.6F *
                                          math::sin(0.6F * (p.x + p.y) +
                                                    0.5F * tau)));
  }
  share(fluid.pressure, n, [&](int first, int end) {
    for (int j = first + 1; j <= end; ++j) {
      const float wave =
          math::cos(1.1F * frame.input(0, j).y - 0.8F * tau);
      pushRow(fluid.velocity, j, across, direction(pi * wave), slant);
    }
  });
  applyWalls(fluid.velocity, fluid.walls);
}

void damp(Fluid& fluid, float damping) {
  const int width = fluid.pressure.width();
  share(fluid.pressure, width, [&](int first, int end) {
    for (Grid* grid : {&fluid.velocity.x, &fluid.velocity.y})
      scale(rowOf(*grid, first), (end - first) * width, damping);
  });
}

}  // namespace spindrift::tuned
