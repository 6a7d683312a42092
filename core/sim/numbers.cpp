#include "core/sim/numbers.h"

#include <cstdint>

namespace spindrift {
namespace {

template <class Number>
Number* partsOf(const Numbers& numbers, int index) {
  return reinterpret_cast<Number*>(numbers.first + std::ptrdiff_t{numbers.stride} * index);
}

}  // namespace

glm::dvec2 Numbers::at(int index) const {
  const auto read = [this](const auto* parts) { return glm::dvec2(parts[0], vectors ? parts[1] : 0); };
  return type == Type::Double  ? read(partsOf<double>(*this, index))
         : type == Type::Float ? read(partsOf<float>(*this, index))
                               : read(partsOf<std::uint8_t>(*this, index));
}

void Numbers::set(int index, glm::dvec2 value) const {
  for (int part = 0; part < (vectors ? 2 : 1); ++part)
    if (type == Type::Double)
      partsOf<double>(*this, index)[part] = value[part];
    else if (type == Type::Float)
      partsOf<float>(*this, index)[part] = float(value[part]);
    else
      *partsOf<std::uint8_t>(*this, index) = value.x != 0 ? 1 : 0;
}

Numbers numbersIn(Grid& grid) {
  Numbers numbers = withWalls(numbersFrom(&grid(0, 0), sizeOf(grid.cells())));
  numbers.columns = grid.width();
  numbers.grid = &grid;
  return numbers;
}

Numbers withWalls(Numbers numbers) {
  numbers.walled = true;
  return numbers;
}

}  // namespace spindrift
