#include "core/metal/blocks.h"

namespace spindrift::metal {
namespace {

// False if the tile is surely all inside or all outside. No place in it
// feels a ball more than the nearest does, or less than the farthest.
bool mayHoldOutline(const Balls& balls, Pixel low, int side) {
  const Xy half(side / 2.0);
  const Xy middle = Xy(low) + half;
  double least = 0;
  double most = 0;
  for (const Xy ball : balls.position) {
    const Xy away = glm::abs(ball - middle);
    least += influence(balls.radius, away + half);
    most += influence(balls.radius, glm::max(away - half, 0.0));
  }
  return least <= balls.threshold && most > balls.threshold;
}

void checkTile(const Balls& balls, const Blocks& blocks, Pixel low,
               int side, std::vector<Pixel>& wrong) {
  const Pixel high = glm::min(low + side, Pixel(worldSize));
  for (int y = low.y; y < high.y; ++y)
    for (int x = low.x; x < high.x; ++x)
      if (isInside(balls, Xy(x, y) + 0.5) != blocks.shows({x, y}))
        wrong.emplace_back(x, y);
}

}  // namespace

//> sample
// One evaluation decides all the size × size pixels of a block.
void sampleBlocks(const Balls& balls, Blocks& blocks, auto trace) {
  const int columns = blocks.columns();
  const int rows = blocks.rows();
  const Xy offset = blocks.sampleOffset();
  blocks.inside.resize(std::size_t(columns) * rows);
  for (int j = 0; j < rows; ++j)
    for (int i = 0; i < columns; ++i) {
      const Xy corner(i * blocks.size, j * blocks.size);
      TRACE(trace.of(i, j), corner);
      const double field =
          fieldAt(balls, corner + offset, trace.of(i, j));
      blocks.inside[i + columns * j] = field > balls.threshold;
      TRACE(trace.of(i, j), field, blocks.inside[i + columns * j]);
    }
}
//<
TRACEABLE(void, sampleBlocks, const Balls&, Blocks&);

// Checking every pixel would cost all that the blocks save. Tiles are
// whole blocks, so one that the outline misses has no wrong pixels.
std::vector<Pixel> wrongPixels(const Balls& balls,
                               const Blocks& blocks) {
  const int side = blocks.size * ((7 + blocks.size) / blocks.size);
  std::vector<Pixel> wrong;
  for (int y = 0; y < worldHeight; y += side)
    for (int x = 0; x < worldWidth; x += side)
      if (mayHoldOutline(balls, {x, y}, side))
        checkTile(balls, blocks, {x, y}, side, wrong);
  return wrong;
}

}  // namespace spindrift::metal
