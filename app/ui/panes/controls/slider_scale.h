#pragma once

#include "lessons/kit/lesson.h"

namespace spindrift {

// Where a parameter's values lie along its slider, and the tidy value at each notch.
class SliderScale {
 public:
  explicit SliderScale(const Parameter& parameter);

  int notches() const { return notches_; }
  double valueAt(int notch) const;
  int notchOf(double value) const;

 private:
  const Parameter& parameter_;
  int notches_;
};

}  // namespace spindrift
