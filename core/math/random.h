#pragma once

#include <cstdint>

namespace spindrift {

// The SplitMix64 finaliser: every input bit reaches every output bit.
constexpr std::uint64_t scramble(std::uint64_t x) {
  x += 0x9e3779b97f4a7c15U;
  x = (x ^ (x >> 30U)) * 0xbf58476d1ce4e5b9U;
  x = (x ^ (x >> 27U)) * 0x94d049bb133111ebU;
  return x ^ (x >> 31U);
}

// Uniform in [0, 1). A hash rather than a generator, so that no draw
// depends on how many came before it and two runs share their noise.
constexpr float chance(std::uint64_t seed, int frame, int element) {
  const auto when = static_cast<std::uint32_t>(frame);
  const auto which = static_cast<std::uint32_t>(element);
  const auto bits = scramble(scramble(scramble(seed) + when) + which);
  return static_cast<float>(bits >> 40U) / 16777216.0F;
}

}  // namespace spindrift
