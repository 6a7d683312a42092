#pragma once

#include "core/math/formula.h"
#include "lessons/kit/input_error.h"

namespace spindrift {

// A mistake in a formula, and where it lies in the text as it was typed.
class FormulaMistake : public InputError {
 public:
  FormulaMistake(const QString& message, int from, int size)
      : InputError(message), position(from), length(size) {}
  int position;
  int length;
};

// Letter case does not matter, and −, ×, ·, ², ³, π and ** read as they are meant. Throws FormulaMistake.
Formula typedFormula(const QString& text, const std::vector<std::string>& variables);

// The value of the parameter `rule` for a formula; 0 for a blank one. Throws FormulaMistake.
double typedRule(const QString& text);
QString ruleText(double value);

}  // namespace spindrift
