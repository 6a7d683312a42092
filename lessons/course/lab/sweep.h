#pragma once

#include "lessons/course/lab/batch.h"
#include "lessons/course/lab/measure.h"

namespace spindrift {

// The first value of one parameter, run by run.
struct Variation {
  int parameter = 0;
  std::vector<double> values;
};

inline constexpr int mostRuns = 10'000;
inline constexpr long long mostSweptFrames = 1'000'000'000;

// ID=FROM:TO:COUNT, with ":log" after it for even ratios instead of even steps. Throws InputError.
Variation parseVariation(const Lesson& lesson, const QString& text);

// The runs of a sweep, under way from the moment that it is made.
class Sweep {
 public:
  // Throws an InputError past the limits.
  Sweep(Experiment experiment, Variation variation, std::vector<Measure> measures, int threads = 0);

  Batch& batch() { return *batch_; }
  const Variation& variation() const { return variation_; }
  // Null until that run has ended.
  const Outcome* outcome(int run) const { return ended_[run] ? &outcomes_[run] : nullptr; }

 private:
  Experiment experiment_;
  Variation variation_;
  std::vector<Measure> measures_;
  std::vector<Outcome> outcomes_;
  std::vector<std::atomic<bool>> ended_;
  std::optional<Batch> batch_;
};

}  // namespace spindrift
