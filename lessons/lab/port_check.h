#pragma once

#include "lessons/lesson.h"

namespace spindrift {

// A copy of the state, one frame on; or with only that phase run, all of its rounds.
// Throws an InputError if the phase is switched off.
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
