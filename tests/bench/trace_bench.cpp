// The time of each central kernel with its tracer off, and on, over that of the same source without probes.

#include <algorithm>
#include <array>
#include <cstdio>
#include <functional>
#include <string>
#include <vector>

#include "core/sim/runner.h"

using Workloads = std::vector<std::pair<std::string, std::function<void()>>>;

namespace spindrift {
Workloads workloads(bool traced);
}
namespace bare {
Workloads workloads(bool traced);
}

int main() {
  const std::array all{bare::workloads(false), spindrift::workloads(false), spindrift::workloads(true)};
  std::puts("kernel        off/none  on/none");
  for (std::size_t kernel = 0; kernel < all[0].size(); ++kernel) {
    // The best of many short turns, taken in rotation, so that other work on the machine drops out.
    std::array best{1e9, 1e9, 1e9};
    for (int turn = 0; turn < 900; ++turn) {
      const double before = spindrift::steadyMs();
      for (int repeat = 0; repeat < 10; ++repeat) all[turn % 3][kernel].second();
      best[turn % 3] = std::min(best[turn % 3], spindrift::steadyMs() - before);
    }
    std::printf("%-12s %9.2f %8.2f\n", all[0][kernel].first.c_str(), best[1] / best[0], best[2] / best[0]);
  }
}
