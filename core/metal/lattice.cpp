#include "core/metal/lattice.h"

#include <algorithm>
#include <tuple>

namespace spindrift::metal {

// Enough rows and columns either way to hold `mostPoints` in a disc.
constexpr int span = 9;

//> lattice
// A hexagonal grid is a square one with each row slid half a place
// along, and the rows moved closer to keep neighbours equidistant.
std::vector<Xy> restPlaces(const Lattice& lattice, int count) {
  const bool hexagonal = lattice.pattern == Pattern::Hexagonal;
  const Xy along(1, 0);
  const Xy up = hexagonal ? Xy(0.5, std::sqrt(0.75)) : Xy(0, 1);
  std::vector<Xy> sites;
  for (int j = -span; j <= span; ++j)
    for (int i = -span; i <= span; ++i)
      sites.push_back(double(i) * along + double(j) * up);

  // Squared distances are whole numbers: rounding keeps ties tied.
  std::ranges::sort(sites, {}, [](Xy site) {
    return std::tuple(nearestInt(glm::dot(site, site)), site.y, site.x);
  });
  sites.resize(count);
  for (Xy& site : sites) site = worldCentre + lattice.spacing * site;
  return sites;
}
//<

}  // namespace spindrift::metal
