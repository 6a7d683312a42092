#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

// The elementary functions, made of +, −, ×, ÷ and √ alone. Those are
// exact to the last bit on every platform, which the C library's sine
// and its kin are not, and a chaotic scene soon shows the difference.
namespace spindrift::math {

// Within a few units of the last place.
double sin(double x);
double cos(double x);
double exp(double x);
double log(double x);
double atan2(double y, double x);
double asin(double x);
double acos(double x);
double sinh(double x);
double tanh(double x);
// Its error grows with the logarithm of the result.
double pow(double x, double y);

// The first terms of Σ xᵏ/(first + step·k)!
template <int first, int step, int terms>
inline double taylor(double x) {
  constexpr auto inverses = [] {
    std::array<double, terms> all{};
    double factorial = 1;
    for (int n = 1; n <= first + step * (terms - 1); ++n) {
      factorial *= n;
      if (n >= first && (n - first) % step == 0)
        all[(n - first) / step] = 1 / factorial;
    }
    return all;
  }();
  // Even and odd terms apart, so that neither waits for the other.
  std::array<double, 2> sums{inverses[terms - 1], inverses[terms - 2]};
  const double squared = x * x;
  for (int k = terms - 3; k >= 0; --k) {
    double& sum = sums[(terms - 1 - k) % 2];
    sum = sum * squared + inverses[k];
  }
  return sums[(terms - 1) % 2] + x * sums[terms % 2];
}

// Adding this rounds to a whole number, which is then in the low bits.
inline constexpr double rounder = 0x1.8p52;

// Good to a float's precision, for |x| up to a million.
inline float sineOfTurned(double x) {
  const double halfTurns = x * std::numbers::inv_pi + rounder;
  const double rest = x - (halfTurns - rounder) * std::numbers::pi;
  const double sine = rest * taylor<1, 2, 7>(-rest * rest);
  const auto sign = std::bit_cast<std::uint64_t>(halfTurns) << 63U;
  return float(
      std::bit_cast<double>(std::bit_cast<std::uint64_t>(sine) ^ sign));
}

inline float sin(float x) {
  return std::abs(x) < 1e6F ? sineOfTurned(x) : float(sin(double(x)));
}
inline float cos(float x) {
  return std::abs(x) < 1e6F ? sineOfTurned(x + std::numbers::pi / 2)
                            : float(cos(double(x)));
}
inline float exp(float x) {
  if (!(std::abs(x) < 200)) return x < 0 ? 0 : x * HUGE_VALF;
  const double doublings = x * std::numbers::log2e + rounder;
  const double rest = x - (doublings - rounder) * std::numbers::ln2;
  const auto scale = (std::bit_cast<std::uint64_t>(doublings) + 1023)
                     << 52U;
  return float((1 + rest * taylor<1, 1, 8>(rest)) *
               std::bit_cast<double>(scale));
}
inline float atan2(float y, float x) {
  return float(atan2(double(y), double(x)));
}
inline float tanh(float x) {
  return float(tanh(double(x)));
}

}  // namespace spindrift::math
