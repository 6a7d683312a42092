#pragma once

#include <doctest/doctest.h>

#include <cmath>

#define VERIFY(...) REQUIRE(static_cast<bool>(__VA_ARGS__))
#define VERIFY_EQUAL(...) REQUIRE_EQ(__VA_ARGS__)
#define VERIFY_NEAR(actual, expected, tolerance) \
  REQUIRE_LE(std::abs(double(actual) - double(expected)), double(tolerance))
