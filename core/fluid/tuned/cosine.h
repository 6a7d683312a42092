#pragma once

#include <vector>

#include "core/fluid/tuned/shares.h"

namespace spindrift::tuned {

// The cosine transform down a grid's columns, by way of an FFT
// (Makhoul, 1980). It takes a strip of 32 columns at once: 16 as the
// real parts and 16 as the imaginary, each part filling a vector.
class CosineTransform {
 public:
  static constexpr int stripWidth = 2 * lanes;

  explicit CosineTransform(int n);
  int size() const { return sizeOf(reversed_); }

  // Row k + 1 gets how much of cos(πk(j − ½)/n) each column holds.
  void forward(const Grid& from, Grid& to, int strip) const;
  void backward(Grid& grid, int strip) const;

 private:
  std::vector<int> reversed_;
  std::vector<Vec2> twiddles_;
  std::vector<Vec2> shifts_;
};

}  // namespace spindrift::tuned
