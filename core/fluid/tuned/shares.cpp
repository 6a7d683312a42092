#include "core/fluid/tuned/shares.h"

#include <array>

#include "core/sim/threads.h"

namespace spindrift::tuned {

void share(const Grid& grid, int count,
           const std::function<void(int, int)>& work) {
  // With fewer cells each, meeting costs more than sharing saves.
  constexpr int cellsPerThread = 256 * 256;
  const int parts =
      std::min({threadsAllowed, count, grid.count() / cellsPerThread});
  if (parts <= 1) return work(0, count);
#ifdef _OPENMP
#pragma omp parallel for num_threads(parts)
#endif
  for (int part = 0; part < parts; ++part)
    work(count * part / parts, count * (part + 1) / parts);
}

float* scratch(int floats) {
  struct alignas(64) CacheLine {
    std::array<float, lanes> values;
  };
  thread_local std::vector<CacheLine> lines;
  if (sizeOf(lines) * lanes < floats) lines.resize(floats / lanes + 1);
  return reinterpret_cast<float*>(lines.data());
}

}  // namespace spindrift::tuned
