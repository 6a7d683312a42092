#include "core/springs/chain.h"

#include <algorithm>

namespace spindrift {
namespace {

int wrap(int i, int period) {
  return (i % period + period) % period;
}

}  // namespace

//> ends
// What a point sees when it looks past an end of the chain.
double heightBeyond(const Chain& chain, int i, Ends ends) {
  const int n = chain.size();
  if (ends == Ends::Ring) return chain.height[wrap(i, n)];
  if (ends == Ends::Free) {  // a mirror image
    const int m = wrap(i, 2 * n);
    return chain.height[m < n ? m : 2 * n - 1 - m];
  }
  // Fixed: a wall, and behind it the image upside down.
  const int m = wrap(i, 2 * n + 2);
  if (m == n || m == 2 * n + 1) return 0;
  return m < n ? chain.height[m] : -chain.height[2 * n - m];
}
//<

//> kick
// A kick adds this bell curve to the speeds.
void addBump(std::vector<double>& values, const Bump& bump, Ends ends) {
  const int n = sizeOf(values);
  for (int i = 0; i < n; ++i) {
    int away = std::abs(i - bump.point);
    if (ends == Ends::Ring) away = std::min(away, n - away);
    if (away == 0) {
      values[i] += bump.size;
    } else if (bump.spread > 0) {
      const double x = away / bump.spread;
      values[i] += bump.size * math::exp(-x * x / 2);
    }
  }
}
//<

Chain resampled(const Chain& chain, int count) {
  Chain result(count);
  const int last = chain.size() - 1;
  for (int i = 0; i < count; ++i) {
    const double place = double(i) * last / std::max(count - 1, 1);
    const int left = std::min(int(place), last);
    const int right = std::min(left + 1, last);
    const double t = place - left;
    result.height[i] =
        glm::mix(chain.height[left], chain.height[right], t);
    result.speed[i] =
        glm::mix(chain.speed[left], chain.speed[right], t);
  }
  return result;
}

}  // namespace spindrift
