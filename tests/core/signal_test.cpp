#include <algorithm>
#include <functional>

#include "core/math/signal.h"

#include "core/math/fit.h"
#include "core/math/random.h"
#include "tests/core/checks.h"

using namespace spindrift;

namespace {

constexpr double turn = 2 * std::numbers::pi;

std::vector<double> sampled(int count, const auto& curve) {
  std::vector<double> values(count);
  for (int i = 0; i < count; ++i) values[i] = curve(double(i));
  return values;
}

}  // namespace

TEST_CASE("periods are found whatever the offset and damping") {
  for (int seed = 0; seed < 60; ++seed) {
    const double period = 15 + 120 * chance(seed, 0, 0);
    const double offset = seed % 2 == 0 ? 0 : 3;
    const double damping = seed % 3 == 0 ? 0 : 0.05 * chance(seed, 0, 1);
    const auto wave = [&](double t) {
      return offset + std::exp(-damping * t) * std::sin(turn * t / period + seed);
    };
    VERIFY_NEAR(periodOf(sampled(900, wave)) / period, 1, 1e-3);
  }
  VERIFY(std::isnan(periodOf(sampled(100, [](double t) { return t; }))));
  VERIFY(std::isnan(periodOf(sampled(100, [](double) { return 0; }))));
}

TEST_CASE("periods are found through drift and harmonics") {
  for (int seed = 0; seed < 200; ++seed) {
    const auto dice = [&](int which) { return double(chance(seed, 1, which)); };
    const double period = 20 + 200 * dice(0);
    const double damping = seed % 2 == 0 ? 0 : dice(1) / period;
    const double bend = seed % 4 == 0 ? 1e-4 * dice(2) : 0;
    const auto wave = [&](double t) {
      double sum = 0;
      for (int k = 1; k <= 1 + seed % 5; ++k)
        sum += (0.1 + dice(10 + k)) * std::sin(turn * (k * t / period + dice(20 + k)));
      return 100 * (dice(3) - 0.5) + 0.1 * (dice(4) - 0.5) * t + bend * t * t + std::exp(-damping * t) * sum;
    };
    const std::vector<double> signal = sampled(900, wave);
    if (std::ranges::is_sorted(signal) || std::ranges::is_sorted(signal, std::greater()))
      VERIFY(std::isnan(periodOf(signal)));
    else
      VERIFY_NEAR(periodOf(signal) / period, 1, 1e-3);
  }
}

TEST_CASE("one mode is exact however short or damped") {
  for (const double period : {2.1, 2.5, 3.3, 7.0, 99.3, 480.0})
    for (const double damping : {0.0, 1 / period, 3 / period}) {
      const auto wave = [&](double t) { return -50 + std::exp(-damping * t) * std::cos(turn * t / period); };
      VERIFY_NEAR(periodOf(sampled(600, wave)) / period, 1, 1e-5);
    }
}

TEST_CASE("corners kicks silence and noise change no period") {
  for (int seed = 0; seed < 40; ++seed) {
    const double period = 25 + 80 * chance(seed, 2, 0);
    const auto sine = [&](double t) { return std::sin(turn * t / period); };
    const std::vector<std::function<double(double)>> waves{
        [&](double t) { return std::abs(sine(t / 2)); },
        [&](double t) { return std::fmod(t, period); },
        [&](double t) { return std::asin(sine(t)); },
        [&](double t) { return t < 430 ? sine(t) : 2 * sine(t + seed); },
        [&](double t) { return t < 300 ? 0 : sine(t - 300); },
        [&](double t) { return double(float(3 + sine(t))); },
        [&](double t) { return sine(t) + 3 * std::exp(-t / 30) * sine(0.6 * t); },
        [&](double t) { return sine(t) + 0.05 * chance(seed, int(t), 7); }};
    for (const auto& wave : waves) VERIFY_NEAR(periodOf(sampled(900, wave)) / period, 1, 5e-3);
  }
}

TEST_CASE("a beat has its carriers period or none") {
  int found = 0;
  for (int seed = 0; seed < 300; ++seed) {
    const double fast = 20 + 60 * chance(seed, 3, 0);
    const double slow = fast * (1.02 + 0.45 * chance(seed, 3, 1));
    const double share = seed % 2 == 0 ? 1 : 0.3 + 2 * chance(seed, 3, 2);
    const auto wave = [&](double t) { return std::sin(turn * t / fast) + share * std::sin(turn * t / slow); };
    const double period = periodOf(sampled(900, wave));
    if (std::isnan(period)) continue;
    ++found;
    const bool repeats = std::abs(wave(period + 7) - wave(7)) < 0.02 && std::abs(wave(period)) < 0.02;
    CAPTURE(seed);
    VERIFY(repeats || (period > 0.995 * fast && period < 1.005 * slow));
  }
  VERIFY(found > 50);
}

TEST_CASE("what does not repeat has no period") {
  for (int seed = 0; seed < 40; ++seed) {
    const double scale = 10 + 100 * chance(seed, 4, 0);
    double walk = 0;
    const std::vector<std::function<double(double)>> curves{
        [&](double t) { return chance(seed, int(t), 5); },
        [&](double t) { return walk += chance(seed, int(t), 6) - 0.5; },
        [&](double t) { return std::exp(-t / scale); },
        [&](double t) { return std::exp(-t / scale) - std::exp(-t / 7); },
        [&](double t) { return t * std::exp(-t / scale); },
        [&](double t) { return std::exp(-std::pow((t - 300) / scale, 2)); },
        [&](double t) { return t * (t - 5 * scale); },
        [&](double t) { return std::sin(t / (100 + scale)); }};
    for (int k = 0; k < sizeOf(curves); ++k) VERIFY(std::isnan(periodOf(sampled(600, curves[k]))));
  }
}

TEST_CASE("round off is no signal") {
  for (const auto& [level, noise] : {std::pair{8.0, 1e-14}, {0.0, 1e-12}, {-0.5, 1e-7}, {1e6, 1e-9}}) {
    const auto flat = sampled(600, [&](double t) { return level + noise * chance(1, int(t), 0); });
    for (const double time : {periodOf(flat), arrivalOf(flat), peakTimeOf(flat), spectrumOf(flat).peak})
      VERIFY(std::isnan(time));
    VERIFY_EQUAL(settlingOf(flat), 0.0);
  }
  const auto plateau = [](double t) { return 1 - std::exp(-t / 5) + 1e-15 * chance(2, int(t), 0); };
  VERIFY(std::isnan(peakTimeOf(sampled(600, plateau))));
  VERIFY_NEAR(periodOf(sampled(600, [](double t) { return 1000 + 1e-3 * std::sin(turn * t / 50); })), 50,
              0.01);
}

TEST_CASE("a pulse is timed between frames") {
  const auto pulse = sampled(200, [](double t) { return 2 - std::exp(-std::pow((t - 80.3) / 10, 2) / 2); });
  VERIFY_NEAR(peakTimeOf(pulse), 80.3, 0.01);
  VERIFY_NEAR(arrivalOf(pulse), 80.3 - 10 * std::sqrt(2 * std::log(2)), 0.02);
}

TEST_CASE("settling is to one percent") {
  VERIFY_NEAR(settlingOf(sampled(900, [](double t) { return 5 + std::exp(-t / 20); })), 20 * std::log(100),
              0.02);
  VERIFY(std::isnan(settlingOf(sampled(900, [](double t) { return std::sin(t / 9); }))));
  for (double lifetime = 20; lifetime < 400; lifetime += 7) {
    const double time = settlingOf(sampled(600, [&](double t) { return std::exp(-t / lifetime); }));
    if (lifetime < 80 || !std::isnan(time)) VERIFY_NEAR(time / (lifetime * std::log(100)), 1, 0.03);
  }
}

TEST_CASE("a spectrum has each sine at its amplitude") {
  const Spectrum spectrum = spectrumOf(
      sampled(1024, [](double t) { return 7 + 3 * std::sin(turn * t / 41.5) + std::cos(turn * t / 8); }));
  VERIFY_NEAR(1 / spectrum.peak, 41.5, 0.03);
  VERIFY_NEAR(std::ranges::max(spectrum.amplitudes), 3, 0.12);
  VERIFY_EQUAL(spectrum.frequencies[256], 0.125);
  VERIFY_NEAR(spectrum.amplitudes[256], 1, 1e-4);
}

// Anscombe's first set (The American Statistician 27, 1973): y = 3 + 0.5x, error 0.118, R² 0.667.
TEST_CASE("a line is fitted as published") {
  const std::vector<glm::dvec2> points{{10, 8.04}, {8, 6.95}, {13, 7.58},  {9, 8.81}, {11, 8.33}, {14, 9.96},
                                       {6, 7.24},  {4, 4.26}, {12, 10.84}, {7, 4.82}, {5, 5.68}};
  const Fit fit = fitTo(points, Law::Line).value();
  VERIFY_NEAR(fit.slope, 0.5, 5e-4);
  VERIFY_NEAR(fit.factor, 3, 5e-4);
  VERIFY_NEAR(fit.error, 0.118, 5e-4);
  VERIFY_NEAR(fit.explained, 0.667, 5e-4);
}

TEST_CASE("a power law leaves out what has no logarithm") {
  const Fit fit =
      fitTo(std::vector<glm::dvec2>{{0, 0}, {1, 3}, {4, 6}, {9, 9}, {2, unmeasured}}, Law::Power).value();
  VERIFY_EQUAL(fit.used, 3);
  VERIFY_NEAR(fit.at(16), 12, 1e-12);
  VERIFY(!fitTo(std::vector<glm::dvec2>{{1, 1}, {1, 2}}, Law::Line));
}
