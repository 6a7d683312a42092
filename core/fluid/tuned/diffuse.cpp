#include <bit>

#include "core/fluid/tuned/shares.h"
#include "core/fluid/tuned/tuned.h"
#include "core/fluid/walls.h"

namespace spindrift::tuned {
namespace {

// The rows that the sweeps are passing through, few enough to stay in
// the nearest cache. A row's odd and even columns lie apart, so each
// colour's cells are side by side and fill whole vectors.
class Band {
 public:
  Band(int n, int passes)
      : half(n / 2),
        stride_(half + lanes),
        rows_(int(std::bit_ceil(unsigned(passes + 3)))),
        cells_(scratch(4 * stride_ * rows_ + lanes) + lanes) {}

  // Side 0 holds columns 1, 3, 5… and side 1 columns 2, 4, 6…
  float* now(int j, int side) const {
    return cells_ +
           std::ptrdiff_t{stride_} * (4 * (j & (rows_ - 1)) + side);
  }
  float* before(int j, int side) const { return now(j, side + 2); }

  const int half;

 private:
  int stride_;
  int rows_;
  float* cells_;
};

// What a wall cell is, times the cell beside it.
struct Mirror {
  float sides;
  float ends;
};

// A wall cell beside a cell of this colour mirrors that very cell.
// Written just before it is read, it would stall the vector that reads
// it.
void mirrorRow(const Band& band, int j, int side, Mirror mirror) {
  const float* own = band.now(j, side);
  if (side == 0)
    band.now(j, 1)[-1] = mirror.sides * own[0];
  else
    band.now(j, 0)[band.half] = mirror.sides * own[band.half - 1];
  if (j > 1 && j < 2 * band.half) return;
  float* wall = band.now(j == 1 ? 0 : j + 1, side);
  for (int k = 0; k < band.half; ++k) wall[k] = mirror.ends * own[k];
}

void takeRow(const Band& band, const Grid& x, int j, float keep,
             Mirror mirror) {
  const float* row = rowOf(x, j) + 1;
  float* odd = band.now(j, 0);
  float* even = band.now(j, 1);
  float* oddBefore = band.before(j, 0);
  float* evenBefore = band.before(j, 1);
  INDEPENDENT
  for (std::ptrdiff_t k = 0; k < band.half; ++k) {
    oddBefore[k] = keep * (odd[k] = row[2 * k]);
    evenBefore[k] = keep * (even[k] = row[2 * k + 1]);
  }
  for (const int side : {0, 1}) mirrorRow(band, j, side, mirror);
}

void returnRow(const Band& band, Grid& x, int j) {
  float* row = rowOf(x, j) + 1;
  const float* odd = band.now(j, 0);
  const float* even = band.now(j, 1);
  INDEPENDENT
  for (std::ptrdiff_t k = 0; k < band.half; ++k) {
    row[2 * k] = odd[k];
    row[2 * k + 1] = even[k];
  }
}

//> relax
// One colour of one row. It reads only the other colour.
void relaxRow(const Band& band, int j, int side, float share) {
  float* x = band.now(j, side);
  const float* x0 = band.before(j, side);  // already over 1 + 4a
  const float* below = band.now(j - 1, side);
  const float* above = band.now(j + 1, side);
  const float* left = band.now(j, 1 - side) + side - 1;
  INDEPENDENT
  for (int k = 0; k < band.half; ++k) {
    const float around = below[k] + above[k] + left[k] + left[k + 1];
    x[k] = x0[k] + share * around;
  }
}
//<

//> wavefront
// Each pass follows one row behind the last, so the grid is fetched
// from memory once, however many sweeps there are.
VECTORISED void diffuseOne(Grid& x, float a, int sweeps,
                           Mirror mirror) {
  const int n = x.rows();
  const int passes = 2 * sweeps;  // red, black, red, black…
  const float keep = 1 / (1 + 4 * a);
  const Band band(n, passes);
  for (int front = 1; front <= n + passes; ++front) {
    if (front <= n) takeRow(band, x, front, keep, mirror);
    for (int pass = 0; pass < passes; ++pass) {
      const int j = front - 1 - pass;
      if (j < 1 || j > n) continue;
      const int side = (j + pass + 1) % 2;
      relaxRow(band, j, side, a * keep);
      mirrorRow(band, j, side, mirror);
    }
    if (front > passes) returnRow(band, x, front - passes);
  }
}
//<

}  // namespace

void diffuse(Fluid& fluid, float a, int sweeps) {
  const float on = fluid.walls == Walls::On ? 1 : 0;
  share(fluid.pressure, 2, [&](int first, int end) {
    if (first == 0) diffuseOne(fluid.velocity.x, a, sweeps, {-on, on});
    if (end == 2) diffuseOne(fluid.velocity.y, a, sweeps, {on, -on});
  });
  applyWalls(fluid.velocity, fluid.walls);
}

}  // namespace spindrift::tuned
