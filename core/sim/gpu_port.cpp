#include "core/sim/gpu_port.h"

#include <algorithm>

namespace spindrift {

int roundsFor(std::span<const Pass> passes, int each) {
  int count = 0;
  for (const Pass& pass : passes) count += pass.repeats;
  return (count + each - 1) / each;
}

std::vector<Pass> passesIn(int round, std::span<const Pass> passes, int each) {
  std::vector<Pass> share;
  int first = 0;
  for (const Pass& pass : passes) {
    const int repeats = std::min(first + pass.repeats, (round + 1) * each) - std::max(first, round * each);
    if (repeats > 0) share.emplace_back(pass).repeats = repeats;
    first += pass.repeats;
  }
  return share;
}

}  // namespace spindrift
