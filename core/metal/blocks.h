#pragma once

#include <cstdint>

#include "core/math/trace.h"
#include "core/metal/balls.h"

namespace spindrift::metal {

using Pixel = glm::ivec2;

enum class SampleAt { Corner, Centre };

// The world as a picture of 800 × 500 pixels, decided block by block.
struct Blocks {
  // In pixels. At 0 there is no picture.
  int size = 0;
  SampleAt sampleAt = SampleAt::Corner;
  std::vector<std::uint8_t> inside;

  int columns() const { return (worldWidth + size - 1) / size; }
  int rows() const { return (worldHeight + size - 1) / size; }
  // From a block's lower left corner to the place that decides it.
  Xy sampleOffset() const {
    return Xy(sampleAt == SampleAt::Corner ? 0.5 : size / 2.0);
  }
  bool shows(Pixel pixel) const {
    return inside[pixel.x / size + columns() * (pixel.y / size)] != 0;
  }
};

void sampleBlocks(const Balls& balls, Blocks& blocks, auto trace);
inline void sampleBlocks(const Balls& balls, Blocks& blocks) {
  return sampleBlocks(balls, blocks, untraced);
}
// Those that an evaluation at their own centre would paint otherwise.
std::vector<Pixel> wrongPixels(const Balls& balls,
                               const Blocks& blocks);
inline double percentOfWorld(const std::vector<Pixel>& pixels) {
  return 100 * sizeOf(pixels) / double(worldWidth * worldHeight);
}

}  // namespace spindrift::metal
