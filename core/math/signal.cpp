#include "core/math/signal.h"

#include <algorithm>
#include <complex>
#include <numeric>
#include <utility>

namespace spindrift {
namespace {

constexpr double none = std::numeric_limits<double>::quiet_NaN();
constexpr double turn = 2 * std::numbers::pi;

double farthestFrom(double level, Signal signal) {
  double farthest = 0;
  for (const double value : signal)
    farthest = std::max(farthest, std::abs(value - level));
  return farthest;
}

// The top of the parabola through a sample and its two neighbours.
double vertexNear(Signal signal, int i) {
  const double bend = signal[i - 1] - 2 * signal[i] + signal[i + 1];
  return bend == 0 ? i : i + (signal[i - 1] - signal[i + 1]) / bend / 2;
}

double meanGap(const std::vector<double>& times) {
  if (times.size() < 2) return none;
  return (times.back() - times.front()) / double(times.size() - 1);
}

// Without the end that has died away into round-off.
Signal living(Signal signal) {
  const double rest = signal.back();
  const double faint = 1e-9 * farthestFrom(rest, signal);
  std::size_t size = signal.size();
  while (size > 1 && std::abs(signal[size - 2] - rest) <= faint) --size;
  return signal.first(size);
}

}  // namespace

double periodOf(Signal signal) {
  if (signal.size() < 3) return none;
  signal = living(signal);
  std::vector<double> rises;
  std::vector<double> falls;
  std::vector<double> crests;
  for (int i = 1; i < sizeOf(signal); ++i) {
    const double before = signal[i - 1];
    const double now = signal[i];
    if ((before < 0 && now >= 0) || (before > 0 && now <= 0))
      (before < 0 ? rises : falls)
          .push_back(i - 1 + before / (before - now));
    if (i + 1 < sizeOf(signal) && now > before && now >= signal[i + 1])
      crests.push_back(vertexNear(signal, i));
  }
  const auto& crossings = rises.size() > falls.size() ? rises : falls;
  return meanGap(crossings.size() > 1 ? crossings : crests);
}

double arrivalOf(Signal signal) {
  if (signal.empty()) return none;
  const double half = farthestFrom(signal[0], signal) / 2;
  const auto away = [&](int i) {
    return std::abs(signal[i] - signal[0]);
  };
  for (int i = 1; half > 0 && i < sizeOf(signal); ++i)
    if (away(i) >= half)
      return i - (away(i) - half) / (away(i) - away(i - 1));
  return none;
}

double peakTimeOf(Signal signal) {
  const double arrival = arrivalOf(signal);
  if (std::isnan(arrival)) return none;
  int i = std::max(static_cast<int>(std::ceil(arrival)), 1);
  const double sign = signal[i] > signal[0] ? 1 : -1;
  for (; i + 1 < sizeOf(signal); ++i)
    if (sign * signal[i + 1] < sign * signal[i])
      return vertexNear(signal, i);
  return none;
}

double settlingOf(Signal signal) {
  if (signal.empty()) return none;
  const double band = farthestFrom(signal.back(), signal) / 100;
  const auto away = [&](int i) {
    return std::abs(signal[i] - signal.back());
  };
  for (int i = sizeOf(signal) - 2; i >= 0; --i) {
    if (away(i) <= band) continue;
    const double time = i + (away(i) - band) / (away(i) - away(i + 1));
    return time > 0.95 * (sizeOf(signal) - 1) ? none : time;
  }
  return 0;
}

// Summed directly: a plot's worth of samples needs no FFT.
Spectrum spectrumOf(Signal signal) {
  const int n = sizeOf(signal);
  if (n < 8) return {.peak = none};
  std::vector<double> window(n);
  for (int i = 0; i < n; ++i)
    window[i] = 1 - std::cos(turn * (i + 0.5) / n);
  const double mean = std::inner_product(signal.begin(), signal.end(),
                                         window.begin(), 0.0) /
                      n;
  for (int i = 0; i < n; ++i) window[i] *= signal[i] - mean;

  Spectrum spectrum;
  for (int k = 0; k <= n; ++k) {
    const double frequency = 0.5 * k / n;
    const double twice = 2 * std::cos(turn * frequency);
    double latest = 0;  // Goertzel's recurrence
    double before = 0;
    for (const double value : window)
      before = std::exchange(latest, value + twice * latest - before);
    const auto sum =
        latest - std::polar(1.0, -turn * frequency) * before;
    spectrum.frequencies.push_back(frequency);
    spectrum.amplitudes.push_back(2 * std::abs(sum) / n);
  }
  const auto& all = spectrum.amplitudes;
  const auto top = std::max_element(all.begin() + 1, all.end() - 1);
  const bool flat = *top <= 1e-12 * std::abs(mean);
  spectrum.peak =
      flat ? none : 0.5 * vertexNear(all, int(top - all.begin())) / n;
  return spectrum;
}

}  // namespace spindrift
