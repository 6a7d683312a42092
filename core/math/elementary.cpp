#include "core/math/elementary.h"

#include <algorithm>
#include <array>
#include <limits>

namespace spindrift::math {
namespace {

constexpr double halfTurn = std::numbers::pi;
// Constants in pieces, so that whole multiples of the first are exact.
constexpr std::array quarterTurn{
    0x1.921fb54400000p+0, 0x1.0b4611a600000p-34, 0x1.3198a2e037073p-69};
constexpr std::array logOfTwo{0x1.62e42fee00000p-1,
                              0x1.a39ef35793c76p-33};

// The sine of x and this many quarter turns more.
double sineAfter(double x, unsigned quarters) {
  if (!(std::abs(x) < 1e6)) x = std::remainder(x, 2 * halfTurn);
  const double rounded = x * (2 / halfTurn) + rounder;
  for (const double piece : quarterTurn)
    x -= (rounded - rounder) * piece;
  quarters += unsigned(std::bit_cast<std::uint64_t>(rounded));
  const double value = quarters % 2 == 0
                           ? x - x * x * x * taylor<3, 2, 8>(-x * x)
                           : 1 - x * x * taylor<2, 2, 8>(-x * x);
  return quarters % 4 < 2 ? value : -value;
}

// x + sign·x³/3 + x⁵/5 + sign·x⁷/7 + …, for |x| below 0.18.
double oddSeries(double x, double sign) {
  double sum = 0;
  for (int power = 21; power >= 3; power -= 2)
    sum = (sum + 1.0 / power) * (sign * x * x);
  return x + x * sum;
}

// For x from 0 to 1: the nearest of five known angles, and the rest.
double atanOfShare(double x) {
  constexpr std::array known{0.0, 0.24497866312686414,
                             0.4636476090008061, 0.6435011087932844,
                             0.7853981633974483};
  const int k = (int(8 * x) + 1) / 2;
  const double nearest = k / 4.0;
  return known[k] + oddSeries((x - nearest) / (1 + x * nearest), -1);
}

// exp(x) − 1, without the loss of digits near 0.
double growth(double x) {
  return std::abs(x) < 0.35 ? x * taylor<1, 1, 13>(x) : exp(x) - 1;
}

}  // namespace

double sin(double x) {
  return sineAfter(x, 0);
}

double cos(double x) {
  return sineAfter(x, 1);
}

double exp(double x) {
  if (!(std::abs(x) < 750)) return x < 0 ? 0 : x * HUGE_VAL;
  const double doublings =
      (x * std::numbers::log2e + rounder) - rounder;
  for (const double piece : logOfTwo) x -= doublings * piece;
  // In two halves, since the whole may be beyond a double.
  const auto twoTo = [](int power) {
    return std::bit_cast<double>(std::uint64_t(power + 1023) << 52U);
  };
  const int half = int(doublings) / 2;
  return (1 + x * taylor<1, 1, 13>(x)) * twoTo(half) *
         twoTo(int(doublings) - half);
}

double log(double x) {
  if (x == 0) return -HUGE_VAL;
  if (!(x > 0)) return std::numeric_limits<double>::quiet_NaN();
  if (std::isinf(x)) return x;
  int doublings = 0;
  x = std::frexp(x, &doublings);
  if (x < 1 / std::numbers::sqrt2) {
    x *= 2;
    --doublings;
  }
  const double rest = 2 * oddSeries((x - 1) / (x + 1), 1);
  return doublings * logOfTwo[0] + (rest + doublings * logOfTwo[1]);
}

double atan2(double y, double x) {
  if (std::isnan(x) || std::isnan(y)) return x + y;
  const double across = std::abs(x);
  const double up = std::abs(y);
  double angle = up == 0        ? 0
                 : up == across ? halfTurn / 4
                 : up < across
                     ? atanOfShare(up / across)
                     : halfTurn / 2 - atanOfShare(across / up);
  if (std::signbit(x)) angle = halfTurn - angle;
  return std::copysign(angle, y);
}

double asin(double x) {
  return atan2(x, std::sqrt((1 - x) * (1 + x)));
}

double acos(double x) {
  return atan2(std::sqrt((1 - x) * (1 + x)), x);
}

double sinh(double x) {
  return (growth(x) - growth(-x)) / 2;
}

double tanh(double x) {
  const double less = growth(-2 * std::abs(x));
  return std::copysign(less / (less + 2), x);
}

double pow(double x, double y) {
  const bool whole = y == std::floor(y);
  if (whole && std::abs(y) <= 64) {
    double result = 1;
    for (auto left = unsigned(std::abs(y)); left > 0; left /= 2, x *= x)
      if (left % 2 == 1) result *= x;
    return y < 0 ? 1 / result : result;
  }
  if (y == 0.5) return std::sqrt(x);
  const double size = exp(y * log(whole ? std::abs(x) : x));
  return x < 0 && std::fmod(y, 2) != 0 ? -size : size;
}

}  // namespace spindrift::math
