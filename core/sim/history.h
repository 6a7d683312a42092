#pragma once

#include <map>
#include <span>
#include <vector>

#include "core/sim/event.h"

namespace spindrift {

// One row of numbers a frame, for plots. It is a cache: rows that were dropped to stay within the
// budget are simply absent, and the timeline works them out again when they are wanted.
class History {
 public:
  History(int columns, std::size_t budgetBytes);

  // The row to fill in for a frame.
  std::span<double> write(Frame frame);
  // Empty if the frame is absent.
  std::span<const double> row(Frame frame) const;
  void dropAfter(Frame frame);
  void clear() { blocks_.clear(); }
  // The most consecutive frames that are sure to fit.
  int capacity() const { return (mostBlocks_ - 1) * blockFrames; }

 private:
  static constexpr int blockFrames = 256;
  struct Block {
    std::vector<double> values;
    std::vector<bool> known;
  };

  int columns_;
  int mostBlocks_;
  std::map<int, Block> blocks_;
};

}  // namespace spindrift
