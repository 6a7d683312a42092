#pragma once

#include <bit>
#include <cstdint>
#include <ranges>

#include "core/math/random.h"
#include "core/math/vec.h"
#include "core/sim/pointer.h"

namespace spindrift {

// A hash of a model's state, by which tests tell whether two routes reached the same frame.
class Digest {
 public:
  template <class... Values>
  void add(const Values&... values) {
    (addOne(values), ...);
  }
  std::uint64_t value() const { return hash_; }

 private:
  void addOne(double value) { hash_ = scramble(hash_ ^ std::bit_cast<std::uint64_t>(value)); }
  void addOne(Vec2 value) { add(value.x, value.y); }
  void addOne(const Pointer& pointer) { add(pointer.position, pointer.present, pointer.down); }
  void addOne(const std::ranges::range auto& values) {
    for (const auto& value : values) addOne(value);
  }

  std::uint64_t hash_ = 0;
};

}  // namespace spindrift
