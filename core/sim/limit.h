#pragma once

#include <span>

namespace spindrift {

// Far beyond any view, and far short of where a float overflows.
inline constexpr double blowUpLimit = 1e6;

// False for NaN too.
bool withinLimit(std::span<const float> values);
template <class Values>
bool withinLimit(const Values& values) {
  int beyond = 0;
  for (const auto value : values) beyond += value >= -blowUpLimit && value <= blowUpLimit ? 0 : 1;
  return beyond == 0;
}

}  // namespace spindrift
