#include "core/fluid/dye.h"

#include "core/fluid/maccormack.h"
#include "core/fluid/walls.h"

namespace spindrift {
namespace {

// 0 outside a shape and 1 inside, over an edge one cell wide.
float covered(float cellsInside) {
  return std::clamp(cellsInside + 0.5F, 0.0F, 1.0F);
}

// How far inside a band, where bands and gaps are `width` wide.
float insideBand(float place, float width) {
  return width / pi * math::sin(pi * place / width);
}

// `place` is measured from the middle; `side` is the shorter one.
float patternAt(DyePattern pattern, Vec2 place, float side) {
  const Vec2 offset = place - Vec2(0, side / 4);
  const float away = glm::length(offset);
  switch (pattern) {
    case DyePattern::Stripes:
      return covered(insideBand(place.y, side / 8));
    case DyePattern::Chequers:
      return std::abs(covered(insideBand(place.x, side / 6)) -
                      covered(insideBand(place.y, side / 6)));
    case DyePattern::Blob:
      return covered(side / 4 - away) *
             math::exp(-float(math::pow(away / (side / 24), 2)) / 2);
    case DyePattern::SlottedDisc: {
      const float slot = std::min(0.035F * side - std::abs(offset.x),
                                  0.07F * side - offset.y);
      return covered(std::min(0.16F * side - away, -slot));
    }
    case DyePattern::Clear:
      break;
  }
  return 0;
}

Dye holding(Grid amount) {
  applyWalls(amount, Walls::On);
  return {amount, amount, amount, totalOf(amount)};
}

}  // namespace

Dye patterned(DyePattern pattern, int columns, int rows) {
  Grid amount(columns, rows);
  const Vec2 middle = glm::floor(amount.inside().centre());
  const auto side = float(std::min(columns, rows));
  for (int j = 1; j <= rows; ++j)
    for (int i = 1; i <= columns; ++i)
      amount(i, j) = patternAt(pattern, Vec2(i, j) - middle, side);
  return holding(std::move(amount));
}

void resize(Dye& dye, int columns, int rows) {
  const Grid& old = dye.amount;
  Grid amount(columns, rows);
  for (int j = 1; j <= rows; ++j)
    for (int i = 1; i <= columns; ++i) {
      const Vec2 share = (Vec2(i, j) - 0.5F) / Vec2(columns, rows);
      amount(i, j) =
          blend(old, cornersAround(old.inside().at(share), old));
    }
  dye = holding(std::move(amount));
}

double totalOf(const Grid& grid) {
  double sum = 0;
  for (int j = 1; j <= grid.rows(); ++j)
    for (int i = 1; i <= grid.columns(); ++i) sum += grid(i, j);
  return sum;
}

double contrastOf(const Grid& grid) {
  const double mean = totalOf(grid) / grid.count();
  double sum = 0;
  for (int j = 1; j <= grid.rows(); ++j)
    for (int i = 1; i <= grid.columns(); ++i)
      sum += (grid(i, j) - mean) * (grid(i, j) - mean);
  return std::sqrt(sum / grid.count());
}

std::pair<float, float> rangeOf(const Grid& grid) {
  float low = grid(1, 1);
  float high = low;
  for (int j = 1; j <= grid.rows(); ++j)
    for (int i = 1; i <= grid.columns(); ++i) {
      low = std::min(low, grid(i, j));
      high = std::max(high, grid(i, j));
    }
  return {low, high};
}

//> carry-dye
// Each cell takes the dye from where its fluid has come from. The
// fluid is const: it never notices what it carries.
void carryDye(Dye& dye, const Fluid& fluid, float dt, auto trace) {
  const Velocity& v = fluid.velocity;
  applyWalls(dye.amount, fluid.walls);
  dye.previous = dye.amount;
  for (int j = 1; j <= fluid.rows(); ++j)
    for (int i = 1; i <= fluid.columns(); ++i) {
      const Vec2 source = Vec2(i, j) - dt * v.at(i, j);
      TRACE(trace.of(i, j), Vec2(i, j), v.at(i, j), source);
      const Corners corners =
          cornersAround(source, dye.previous, trace.of(i, j));
      dye.amount(i, j) = blend(dye.previous, corners);
      TRACE(trace.of(i, j), dye.amount(i, j));
    }
}
//<
TRACEABLE(void, carryDye, Dye&, const Fluid&, float);

//> correct-dye
// The dye has been carried forward. Carried back, it should be as it
// was. What is missing is the error of two steps, so add half.
void correctDye(Dye& dye, const Fluid& fluid, float dt, auto trace) {
  applyWalls(dye.amount, fluid.walls);
  dye.forward = dye.amount;
  const Grid& forward = dye.forward;
  for (int j = 1; j <= fluid.rows(); ++j)
    for (int i = 1; i <= fluid.columns(); ++i) {
      const Vec2 ahead = Vec2(i, j) + dt * fluid.velocity.at(i, j);
      const float back = blend(forward, cornersAround(ahead, forward));
      const float error = dye.previous(i, j) - back;
      TRACE(trace.of(i, j), ahead, back, dye.previous(i, j), error);
      dye.amount(i, j) = forward(i, j) + error / 2;
      TRACE(trace.of(i, j), forward(i, j), dye.amount(i, j));
    }
}
//<
TRACEABLE(void, correctDye, Dye&, const Fluid&, float);

//> clamp-dye
// A cell may hold no more, and no less, than the four it came from.
void clampDye(Dye& dye, const Fluid& fluid, float dt, auto trace) {
  const Grid& old = dye.previous;
  for (int j = 1; j <= fluid.rows(); ++j)
    for (int i = 1; i <= fluid.columns(); ++i) {
      const Vec2 source = Vec2(i, j) - dt * fluid.velocity.at(i, j);
      const Corners corners = cornersAround(source, old);
      const float corrected = dye.amount(i, j);
      dye.amount(i, j) = withinCorners(corrected, old, corners);
      TRACE(trace.of(i, j), source, corrected, dye.amount(i, j));
    }
}
//<
TRACEABLE(void, clampDye, Dye&, const Fluid&, float);

//> fade-dye
// `kept` is exp(−fade × dt). The last traces are wiped, since
// arithmetic on the very smallest floats is slow.
void fadeDye(Dye& dye, float kept, auto trace) {
  for (int j = 1; j <= dye.amount.rows(); ++j)
    for (int i = 1; i <= dye.amount.columns(); ++i) {
      const float left = kept * dye.amount(i, j);
      dye.amount(i, j) = std::abs(left) < 1e-20F ? 0 : left;
      TRACE(trace.of(i, j), kept, left);
    }
  dye.expected *= kept;
}
//<
TRACEABLE(void, fadeDye, Dye&, float);

//> renormalise
// Scales every cell alike, until the total is what it should be.
void renormalise(Dye& dye, auto trace) {
  const double total = totalOf(dye.amount);
  if (total < 1e-6) return;
  const auto scale = float(dye.expected / total);
  TRACE(trace, total, scale);
  for (int j = 1; j <= dye.amount.rows(); ++j)
    for (int i = 1; i <= dye.amount.columns(); ++i) {
      dye.amount(i, j) *= scale;
      TRACE(trace.of(i, j), dye.amount(i, j));
    }
}
//<
TRACEABLE(void, renormalise, Dye&);

void spinRigidly(Velocity& velocity, float radiansASecond) {
  const Vec2 middle = velocity.x.inside().centre();
  for (int j = 1; j <= velocity.rows(); ++j)
    for (int i = 1; i <= velocity.columns(); ++i)
      velocity.set(i, j,
                   radiansASecond * turnedLeft(Vec2(i, j) - middle));
}

}  // namespace spindrift
