#pragma once

#include "core/metal/balls.h"

namespace spindrift::metal {

enum class Pattern { Hexagonal, Square };

struct Lattice {
  Pattern pattern = Pattern::Hexagonal;
  double spacing = 40;
};

inline constexpr int mostPoints = 200;

// The `count` sites nearest the world's centre, nearest first.
std::vector<Xy> restPlaces(const Lattice& lattice, int count);

}  // namespace spindrift::metal
