#include "core/sim/history.h"

#include <algorithm>

namespace spindrift {

History::History(int columns, std::size_t budgetBytes)
    : columns_(columns),
      mostBlocks_(std::max(2, static_cast<int>(budgetBytes / (sizeof(double) * blockFrames * columns)))) {}

std::span<double> History::write(Frame frame) {
  const int key = frame / blockFrames;
  if (!blocks_.contains(key)) {
    if (std::ssize(blocks_) >= mostBlocks_) {
      const bool firstIsFarther = key - blocks_.begin()->first > blocks_.rbegin()->first - key;
      blocks_.erase(firstIsFarther ? blocks_.begin() : std::prev(blocks_.end()));
    }
    blocks_[key] = {std::vector<double>(std::size_t{blockFrames} * columns_), std::vector<bool>(blockFrames)};
  }
  Block& block = blocks_[key];
  const std::size_t slot = frame % blockFrames;
  block.known[slot] = true;
  return std::span(block.values).subspan(slot * columns_, columns_);
}

std::span<const double> History::row(Frame frame) const {
  const auto found = blocks_.find(frame / blockFrames);
  const std::size_t slot = frame % blockFrames;
  if (frame < 0 || found == blocks_.end() || !found->second.known[slot]) return {};
  return std::span(found->second.values).subspan(slot * columns_, columns_);
}

void History::dropAfter(Frame frame) {
  const int key = frame / blockFrames;
  blocks_.erase(blocks_.upper_bound(key), blocks_.end());
  if (const auto found = blocks_.find(key); found != blocks_.end()) {
    auto& known = found->second.known;
    std::fill(known.begin() + frame % blockFrames + 1, known.end(), false);
  }
}

}  // namespace spindrift
