#include <numeric>

#include "core/swarm/gather.h"

namespace spindrift::swarm {
namespace {

// Each list in rising order. Since j is a neighbour of its neighbours,
// handing every j to them in turn fills the same lists anew.
void putInOrder(Neighbours& lists) {
  std::vector<int> ordered(lists.found.size());
  std::vector<int> next = lists.start;
  for (int j = 0; j + 1 < sizeOf(lists.start); ++j)
    for (const int i : lists.of(j)) ordered[next[i]++] = j;
  lists.found = std::move(ordered);
}

}  // namespace

Neighbours searchRuns(std::span<const Vec2> position, float reach) {
  const particles::Cells cells(reach);
  const int count = sizeOf(position);
  std::vector<int> home(count);
  std::vector<int> first(cells.count() + 1);
  for (int i = 0; i < count; ++i) {
    home[i] = cells.index(cells.at(position[i]));
    ++first[home[i]];
  }
  std::partial_sum(first.begin(), first.end(), first.begin());
  std::vector<int> order(count);
  for (int i = 0; i < count; ++i) order[--first[home[i]]] = i;

  Neighbours lists{.start = {0}};
  int found = 0;
  for (int i = 0; i < count; ++i) {
    for (const int row : {-1, 0, 1}) {
      const int cell = home[i] + row * (cells.across() + 2);
      const int end = first[cell + 2];
      if (const int room = found + end - first[cell - 1];
          room > sizeOf(lists.found))
        lists.found.resize(std::size_t{2} * room);
      // Each is written, and then kept or not: a branch would be
      // guessed wrongly half the time.
      for (int k = first[cell - 1]; k < end; ++k) {
        const int j = lists.found[found] = order[k];
        const Vec2 offset = position[j] - position[i];
        found += int(particles::squared(offset) < reach * reach) &
                 int(j != i);
      }
    }
    lists.start.push_back(found);
  }
  lists.found.resize(found);
  putInOrder(lists);
  return lists;
}

}  // namespace spindrift::swarm
