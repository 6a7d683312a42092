#pragma once

#include "lessons/kit/lesson.h"

namespace spindrift {

// Takes a copy of a state one frame on, or through all the rounds of only one phase.
class OneStep {
 public:
  // Throws an InputError if the phase is switched off.
  OneStep(const Lesson& lesson, const Simulation& state, std::optional<int> phase);
  // Returns the share that is done.
  double runRound();
  const Simulation& state() const { return *state_; }

 private:
  std::unique_ptr<Simulation> state_;
  bool wholeFrame_;
  // Each is a phase, and one of its rounds.
  std::vector<std::pair<int, int>> rounds_;
  int done_ = 0;
};

// All at once.
std::unique_ptr<Simulation> steppedOnce(const Lesson& lesson, const Simulation& state,
                                        std::optional<int> phase);

// Of the field's largest value. Single precision, summed in another order, stays well within it.
inline constexpr double usualTolerance = 1e-5;

// How a port's table differs from ours.
struct Difference {
  // In the order of the table; null if none differs.
  std::optional<int> first;
  // One or two sentences.
  QString report;
};

// The tables have one shape.
Difference differenceOf(const QString& field, const Table& ours, const Table& theirs, double tolerance);

}  // namespace spindrift
