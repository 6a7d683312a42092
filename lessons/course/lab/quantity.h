#pragma once

#include "lessons/course/lab/measure.h"

namespace spindrift {

// A formula in a lesson's parameters and in measures of a run, which stand in braces:
// "20 / ({peak:height@40} - {peak:height@20})".
class Quantity {
 public:
  Quantity() = default;
  // Throws InputError.
  Quantity(const Lesson& lesson, const QString& text);

  // The parameters are the run's first values.
  Job<double> of(Experiment experiment) const;
  std::span<const Measure> measures() const { return measures_; }
  // As it was written.
  const QString& text() const { return text_; }

 private:
  QString text_;
  QString formula_;
  std::vector<std::string> variables_;
  std::vector<Measure> measures_;
};

// A lesson's closed form, at these values of its parameters and at a frame.
class TheoryCurve {
 public:
  TheoryCurve(const Lesson& lesson, const Theory& theory, std::vector<double> values);
  double atFrame(double frame);
  double with(int parameter, double value);

 private:
  std::shared_ptr<class Formula> formula_;
  std::vector<double> values_;
};

}  // namespace spindrift
