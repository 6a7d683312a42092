#include "lessons/course/lab/quantity.h"

#include <QRegularExpression>

#include "lessons/course/input/formula_text.h"

namespace spindrift {
namespace {

std::vector<std::string> parameterIds(const Lesson& lesson) {
  std::vector<std::string> ids;
  ids.reserve(lesson.parameters.size());
  for (const Parameter& parameter : lesson.parameters) ids.push_back(parameter.id);
  return ids;
}

}  // namespace

Quantity::Quantity(const Lesson& lesson, const QString& text)
    : text_(text), variables_(parameterIds(lesson)) {
  if (text.size() > Formula::longest) typedFormula(text, variables_);
  static const QRegularExpression braces(R"(\{([^{}]*)\})");
  // One measure alone needs no braces.
  const QString braced =
      !text.contains('{') && (text.contains(':') || text.trimmed() == "blowup") ? '{' + text + '}' : text;
  qsizetype done = 0;
  for (const auto& match : braces.globalMatch(braced)) {
    measures_.push_back(parseMeasure(lesson, match.captured(1)));
    variables_.push_back("measure_" + std::to_string(measures_.size()));
    formula_ += braced.mid(done, match.capturedStart() - done) + ' ' + variables_.back().c_str() + ' ';
    done = match.capturedEnd();
  }
  formula_ += braced.mid(done);
  typedFormula(formula_, variables_);
}

Job<double> Quantity::of(Experiment experiment) const {
  std::vector<double> values = experiment.origin.values;
  if (!measures_.empty()) {
    const Outcome outcome = co_await measureRun(experiment, measures_);
    values.insert(values.end(), outcome.values.begin(), outcome.values.end());
  }
  co_return typedFormula(formula_, variables_)(values);
}

TheoryCurve::TheoryCurve(const Lesson& lesson, const Theory& theory, std::vector<double> values)
    : values_(std::move(values)) {
  std::vector<std::string> variables = parameterIds(lesson);
  variables.emplace_back("frame");
  values_.push_back(0);
  formula_ = std::make_shared<Formula>(theory.formula, variables);
}

double TheoryCurve::atFrame(double frame) {
  return with(sizeOf(values_) - 1, frame);
}

double TheoryCurve::with(int parameter, double value) {
  values_[parameter] = value;
  return (*formula_)(values_);
}

}  // namespace spindrift
