#include "core/math/elementary.h"

#include <limits>

#include "core/math/formula.h"
#include "core/math/random.h"
#include "tests/core/checks.h"

using namespace spindrift;

namespace {

// The largest error in units of the last place, against the C library's long doubles. Half of the arguments
// are spread evenly, and half by size.
template <class Number>
double worstError(Number low, Number high, auto ours, auto theirs, Number leastSize = 0) {
  double worst = 0;
  for (int i = 0; i < 100'000; ++i) {
    const double share = chance(1, 0, i) + chance(1, 1, i) / 16777216.0;
    const auto x = Number((low + (high - low) * share) * (i % 2 == 0 ? 1 : std::exp(-20 * chance(1, 2, i))));
    const long double wanted = theirs(static_cast<long double>(x));
    const long double place =
        std::numeric_limits<Number>::epsilon() * std::max<long double>(std::abs(wanted), leastSize);
    worst = std::max(worst, double(std::abs(ours(x) - wanted) / place));
  }
  return worst;
}

}  // namespace

#define ERROR_OF(name, low, high, ...)                                                             \
  worstError(                                                                                      \
      low, high, [](auto x) { return math::name(x); }, [](long double x) { return std::name(x); }, \
      __VA_ARGS__)

TEST_CASE("doubles are right to a few places") {
  CHECK_LE(ERROR_OF(sin, -1e5, 1e5, 0.0), 2);
  CHECK_LE(ERROR_OF(cos, -1e5, 1e5, 0.0), 2);
  CHECK_LE(ERROR_OF(exp, -700.0, 700.0, 0.0), 2);
  CHECK_LE(ERROR_OF(log, 0.0, 1e3, 0.0), 3);
  CHECK_LE(ERROR_OF(asin, -1.0, 1.0, 0.0), 3);
  CHECK_LE(ERROR_OF(acos, -1.0, 1.0, 0.0), 3);
  CHECK_LE(ERROR_OF(sinh, -30.0, 30.0, 0.0), 4);
  CHECK_LE(ERROR_OF(tanh, -30.0, 30.0, 0.0), 4);
  for (const double across : {-3.0, 3.0})
    CHECK_LE(worstError(
                 -40.0, 40.0, [=](double y) { return math::atan2(y, across); },
                 [=](long double y) { return std::atan2(y, across); }),
             3);
  for (const double power : {-3.0, 0.37, 7.0})
    CHECK_LE(worstError(
                 0.0, 40.0, [=](double x) { return math::pow(x, power); },
                 [=](long double x) { return std::pow(x, power); }),
             12);
}

TEST_CASE("floats are right to the last place") {
  CHECK_LE(ERROR_OF(sin, -3e6F, 3e6F, 0.01F), 1);
  CHECK_LE(ERROR_OF(cos, -3e6F, 3e6F, 0.01F), 1);
  CHECK_LE(ERROR_OF(exp, -80.0F, 80.0F, 0.0F), 1);
}

TEST_CASE("the ends of their ranges are the usual ones") {
  VERIFY(math::sin(0.0) == 0 && math::cos(0.0) == 1 && math::cos(0.0F) == 1 && math::exp(0.0) == 1 &&
         math::log(1.0) == 0);
  VERIFY(math::exp(-800.0) == 0 && std::isinf(math::exp(710.0)) && math::exp(-1e30F) == 0 &&
         math::tanh(1e9) == 1);
  VERIFY(std::isnan(math::sin(HUGE_VAL)) && std::isnan(math::exp(NAN)) && std::isnan(math::log(-1.0)) &&
         std::isnan(math::acos(2.0)));
  VERIFY(std::abs(math::sin(3e38F)) <= 1 && std::abs(math::cos(-1e20F)) <= 1 &&
         std::isnan(math::sin(HUGE_VALF)));
  VERIFY(math::atan2(0.0, 0.0) == 0 && math::atan2(0.0, -1.0) == std::numbers::pi);
  VERIFY(math::pow(-2, 3) == -8 && math::pow(0, 0) == 1 && math::pow(0, 1.5) == 0 &&
         math::pow(-1, 101) == -1 && std::isnan(math::pow(-8, 0.3)));
}

TEST_CASE("a typed power is ours, and binds as in a book") {
  const auto valueOf = [](const char* text) { return Formula(text, {"x"})(std::array{1.7}); };
  VERIFY_EQUAL(valueOf("x^4.3"), math::pow(1.7, 4.3));
  VERIFY_EQUAL(valueOf("2^3^2"), 512);
  VERIFY_EQUAL(valueOf("-2^2"), -4);
  VERIFY_EQUAL(valueOf("3*2^-1+1"), 2.5);
}
