#pragma once

#include "core/pool/sheet.h"

namespace spindrift::pool {

enum class Region { None, Half, Slant, Disc };

// A ready-made heavy region.
struct Ballast {
  Region region = Region::None;
  double heavy = 4;
  bool operator==(const Ballast&) const = default;
};

// Leaves the points outside the region as they are.
void paintRegion(Sheet& sheet, const Ballast& ballast);
void paintStroke(Sheet& sheet, Vec2 from, Vec2 to, double weight);

}  // namespace spindrift::pool
