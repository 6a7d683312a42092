// Finds a period as the shift after which a signal repeats, allowing
// it to have shrunk, risen or tilted meanwhile. Crossings of a level
// would depend on the level, and crests on the harmonics.

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "core/math/signal.h"

namespace spindrift {
namespace {

double median(std::vector<double> values) {
  const auto middle = values.begin() + sizeOf(values) / 2;
  std::ranges::nth_element(values, middle);
  return *middle;
}

// Without the stillness before it begins and after it has died away.
Signal moving(Signal signal) {
  const auto [least, most] = std::ranges::minmax(signal);
  const double faint =
      1e-9 * (most - least) + 1e-12 * std::max(-least, most);
  const double first = signal.front();
  const double last = signal.back();
  while (signal.size() > 2 && std::abs(signal[1] - first) <= faint)
    signal = signal.subspan(1);
  while (signal.size() > 2 &&
         std::abs(signal[signal.size() - 2] - last) <= faint)
    signal = signal.first(signal.size() - 1);
  return signal;
}

// Each step of one damped mode is a·(the last) + b·(the one before),
// and a and b give its period exactly, however short or damped it is.
double periodOfOneMode(Signal signal) {
  std::vector<double> periods;
  for (int i = 0; i + 4 < sizeOf(signal); ++i) {
    const auto step = [&](int k) {
      return signal[i + k + 1] - signal[i + k];
    };
    const double spread = step(1) * step(1) - step(0) * step(2);
    if (std::abs(spread) <= 1e-18 * signal[i] * signal[i]) continue;
    const double a = (step(1) * step(2) - step(0) * step(3)) / spread;
    const double b = (step(1) * step(3) - step(2) * step(2)) / spread;
    const double period =
        2 * std::numbers::pi / std::acos(a / (2 * std::sqrt(-b)));
    periods.push_back(std::isfinite(period) ? period : 0);
  }
  if (periods.size() < 4) return unmeasured;
  const double period = median(periods);
  const auto agree = std::ranges::count_if(periods, [&](double other) {
    return std::abs(other - period) < 1e-4 * period;
  });
  // A mode that is interrupted, as by a bounce, has another period.
  return agree == std::ssize(periods) && period < sizeOf(signal)
             ? period
             : unmeasured;
}

void removeLine(std::vector<double>& values) {
  const double n = sizeOf(values);
  const double mean =
      std::accumulate(values.begin(), values.end(), 0.0) / n;
  double slope = 0;
  for (int i = 0; i < n; ++i)
    slope += (i - (n - 1) / 2) * (values[i] - mean);
  slope /= n * (n * n - 1) / 12;
  for (int i = 0; i < n; ++i)
    values[i] -= mean + slope * (i - (n - 1) / 2);
}

// Frames on either side that a value between two frames is made from.
constexpr int reach = 4;

// The frames from `from` to before `to`, as far as they can be shifted.
struct Stretch {
  Signal signal;
  int from = 0;
  int to = std::numeric_limits<int>::max();

  // The share of it that its self `shift` frames later does not
  // explain: 0 if it repeats, and 1 if it is unlike or upside down.
  double mismatch(double shift) const {
    const int whole = static_cast<int>(shift);
    const int first = std::max(from, reach - whole);
    const int end = std::min(to, sizeOf(signal) - whole - reach);
    if (end - first < 8) return 1;
    std::array<double, std::size_t{2} * reach> weights{};
    for (int k = 0; k < sizeOf(weights); ++k) {
      weights[k] = 1;
      for (int j = 0; j < sizeOf(weights); ++j)
        if (j != k)
          weights[k] *= (shift - whole + reach - 1 - j) / (k - j);
    }
    std::vector<double> now(&signal[first], &signal[end]);
    std::vector<double> later(now.size());
    for (int i = first; i < end; ++i)
      later[i - first] =
          std::inner_product(weights.begin(), weights.end(),
                             &signal[i + whole - reach + 1], 0.0);
    removeLine(now);
    removeLine(later);
    const auto dot = [](const auto& a, const auto& b) {
      return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
    };
    const double shared = dot(now, later);
    if (shared <= 0) return 1;
    return 1 - shared / dot(now, now) * shared / dot(later, later);
  }

  // By golden sections.
  double bestShift(double low, double high) const {
    constexpr double share = std::numbers::phi - 1;
    double near = std::lerp(low, high, share);
    double least = mismatch(near);
    while (std::abs(high - low) > 1e-7 * near) {
      const double other = std::lerp(low, near, share);
      const double found = mismatch(other);
      if (found < least) {
        high = std::exchange(near, other);
        least = found;
      } else {
        low = std::exchange(high, other);
      }
    }
    return near;
  }
};

struct Repeat {
  double shift = 0;
  // As a share of the worst mismatch at any smaller shift.
  double mismatch = 1;
};

// The first few shifts that match better than those around them.
std::vector<Repeat> repeatsOf(Signal signal) {
  constexpr std::size_t mostHarmonics = 12;
  const Stretch all{signal};
  std::vector<Repeat> repeats;
  double worst = 0;
  std::array<double, 3> shifts{};
  std::array<double, 3> found{};
  for (double shift = 0.5;
       shift < 0.7 * sizeOf(signal) && repeats.size() < mostHarmonics;
       shift += std::max(0.5, shift / 100)) {
    shifts = {shifts[1], shifts[2], shift};
    found = {found[1], found[2], all.mismatch(shift)};
    worst = std::max(worst, found[1]);
    if (found[1] >= found[0] || found[1] > found[2] || worst < 1e-9)
      continue;
    const double best = all.bestShift(shifts[0], shifts[2]);
    if (const double share = all.mismatch(best) / worst; share < 0.9)
      repeats.push_back({best, share});
  }
  return repeats;
}

// How much of a mismatch may come from reading between frames, where
// the signal has corners or jumps.
double roughnessOf(Signal signal) {
  std::vector<double> values(signal.begin(), signal.end());
  removeLine(values);
  const auto power = [&values](int from) {
    return std::inner_product(values.begin() + from, values.end(),
                              values.begin() + from, 0.0);
  };
  const double whole = power(0);
  constexpr int order = 4;
  for (int pass = 0; pass < order; ++pass)
    std::adjacent_difference(values.begin(), values.end(),
                             values.begin());
  return power(order) / whole / 16;
}

// A jagged signal may repeat exactly only after several periods, when
// its frames fall on the same places again.
double periodWithin(Signal signal, std::span<const Repeat> repeats,
                    double exact) {
  const double allowed = std::min(roughnessOf(signal), 0.3);
  for (const Repeat& repeat : repeats) {
    const double period = exact / std::round(exact / repeat.shift);
    if (repeat.mismatch < allowed &&
        std::abs(period - repeat.shift) < 0.5)
      return period;
  }
  return exact;
}

// Swing by swing, for a signal that was kicked, beats or is noisy. A
// swing counts if it repeats to within `allowed`.
double periodOfMostSwings(Signal signal, const Repeat& guess,
                          double allowed) {
  constexpr double sought = 0.15;
  const int length = std::max(nearestInt(guess.shift), 16);
  std::vector<double> periods;
  int swings = 0;
  for (int from = 0; from + guess.shift + length / 2.0 < sizeOf(signal);
       from += length / 2, ++swings) {
    const Stretch swing{signal, from, from + length};
    const double best = swing.bestShift((1 - sought) * guess.shift,
                                        (1 + sought) * guess.shift);
    // A tail that only fades matches itself at any shift.
    const double between =
        std::max(swing.mismatch(best / 2), swing.mismatch(best / 3));
    if (swing.mismatch(best) < allowed * between &&
        std::abs(best / guess.shift - 1) < 0.9 * sought)
      periods.push_back(best);
  }
  if (periods.empty()) return unmeasured;
  const double usual = median(periods);
  // A jump is timed only to the nearest frame.
  const bool jumps = roughnessOf(signal) > 0.01;
  std::erase_if(periods, [&](double other) {
    return std::abs(other - usual) > 0.01 * usual + (jumps ? 1 : 0);
  });
  if (2 * sizeOf(periods) <= swings) return unmeasured;
  return jumps ? std::accumulate(periods.begin(), periods.end(), 0.0) /
                     sizeOf(periods)
               : usual;
}

}  // namespace

double periodOf(Signal signal) {
  constexpr double exactly = 1e-5;
  if (signal.size() < 8 || isFlat(signal)) return unmeasured;
  signal = moving(signal);
  if (std::ranges::is_sorted(signal) ||
      std::ranges::is_sorted(signal, std::greater()))
    return unmeasured;
  if (const double period = periodOfOneMode(signal); period > 0)
    return period;
  const std::vector<Repeat> repeats = repeatsOf(signal);
  const auto likely = std::ranges::find_if(
      repeats, [](const Repeat& one) { return one.mismatch < 0.7; });
  if (likely == repeats.end()) return unmeasured;
  if (const double period =
          periodOfMostSwings(signal, *likely, exactly);
      period > 0)
    return period;
  for (const Repeat& repeat : repeats)
    if (repeat.mismatch < exactly && 2 * repeat.shift < sizeOf(signal))
      return periodWithin(signal, repeats, repeat.shift);
  // Two unrelated waves come near to repeating sooner or later, and
  // one flank of a pulse is much like the other.
  const bool plain =
      likely == repeats.begin() && 2.2 * likely->shift < sizeOf(signal);
  const double allowed = plain ? 0.05 : 0.001;
  return periodOfMostSwings(
      signal, *likely, std::min(allowed + roughnessOf(signal), 0.2));
}

}  // namespace spindrift
