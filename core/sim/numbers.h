#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "core/math/grid.h"

namespace spindrift {

// A view of numbers, or vectors, where they lie in a model. It knows their type and their shape, so tables
// and scripts need know no model.
struct Numbers {
  enum class Type { Double, Float, Flag };
  std::byte* first = nullptr;
  Type type = Type::Double;
  bool vectors = false;
  int count = 0;
  // In bytes.
  int stride = 0;
  // Above 0, they are rows of this many.
  int columns = 0;
  // Set if they are a grid's, which is indexed by column and then row.
  const Grid* grid = nullptr;
  // The outermost are walls: the two ends of a list, or a ring around rows.
  bool walled = false;
  // The one that is traced, where that is not the model's own pick.
  std::optional<int> watched;

  // A number is in x.
  glm::dvec2 at(int index) const;
  void set(int index, glm::dvec2 value) const;
};

template <class Number>
Numbers numbersFrom(Number* first, int count = 1, int stride = sizeof(Number)) {
  using enum Numbers::Type;
  constexpr bool vectors = !std::is_arithmetic_v<Number>;
  constexpr std::size_t size = sizeof(Number) / (vectors ? 2 : 1);
  return {reinterpret_cast<std::byte*>(first),
          size == 1               ? Flag
          : size == sizeof(float) ? Float
                                  : Double,
          vectors, count, stride};
}
Numbers numbersIn(auto& list, int columns = 0) {
  Numbers numbers = numbersFrom(list.data(), sizeOf(list));
  numbers.columns = columns;
  return numbers;
}
Numbers numbersIn(Grid& grid);
// One member of each in a list.
template <class Item>
Numbers membersIn(std::vector<Item>& list, auto member, int watched) {
  Numbers numbers = numbersFrom(list.empty() ? nullptr : &(list.front().*member), sizeOf(list), sizeof(Item));
  numbers.watched = watched;
  return numbers;
}
Numbers withWalls(Numbers numbers);

}  // namespace spindrift
