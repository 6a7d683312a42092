#include "lessons/pages/grading.h"

#include <QUrl>

#include "lessons/input/events.h"
#include "lessons/input/formula_text.h"
#include "lessons/input/numbers.h"

namespace spindrift {

std::optional<Finding> findOut(const Page& page, const Reading& reading, const QString& change,
                               const Carrying& carryOn) {
  const auto before = reading.quantity.of(page.experiment(reading.setup, reading.frames), carryOn);
  if (!before) return std::nullopt;
  if (change.isEmpty()) return Finding{*before, *before, *before};
  const auto after =
      reading.quantity.of(page.experiment(reading.setup + '&' + change, reading.frames), carryOn);
  if (!after) return std::nullopt;
  return Finding{*after / *before, *before, *after};
}

std::optional<Finding> tryGoal(const Page& page, const Exercise& exercise, const QString& tried,
                               const Carrying& carryOn) {
  Reading reading = exercise.reading;
  reading.setup += '&' + tried;
  return findOut(page, reading, {}, carryOn);
}

bool holds(const QString& condition, double x) {
  const double value = typedFormula(condition, {"x"})(std::array{x});
  return !std::isnan(x) && !std::isnan(value) && value != 0;
}

bool isCloseEnough(const Exercise& exercise, double answer, double x) {
  return std::abs(answer - x) <= exercise.tolerance * (exercise.relative ? std::abs(x) : 1);
}

QString filledIn(QString text, const Finding& finding) {
  const auto written = [](double value) {
    if (!std::isfinite(value)) return Phrase(std::isnan(value) ? "(nothing to measure)" : "(never)").text();
    return shortNumber(value, 3).replace('-', QChar(0x2212));
  };
  return text.replace("{x}", written(finding.x))
      .replace("{before}", written(finding.before))
      .replace("{after}", written(finding.after));
}

QString withoutNumbers(QString text) {
  return text.replace("{x}", "[?]").replace("{before}", "[?]").replace("{after}", "[?]");
}

QString triedItems(const Lesson& lesson, const Exercise& exercise, std::span<const double> values) {
  QStringList items;
  for (const int index : exercise.varied) {
    const Parameter& parameter = lesson.parameters[index];
    items << QString::fromStdString(parameter.id) + '=' +
                 QUrl::toPercentEncoding(valueText(parameter, values[index]));
  }
  return items.join('&');
}

SceneLink setUpLink(const Page& page, const Exercise& exercise, const QString& tried) {
  SceneLink link = page.link("start:" + exercise.reading.setup + '&' + tried);
  if (!link.pauseAt && exercise.reading.lastFrame() > 0) link.pauseAt = exercise.reading.lastFrame();
  return link;
}

SceneLink showMeLink(const Page& page, const Exercise& exercise) {
  SceneLink link = setUpLink(page, exercise, exercise.change + '&' + exercise.solution + '&' + exercise.show);
  if (exercise.change.isEmpty() || !link.ghost.empty() || link.ghostWithout) return link;
  // The run without the change goes along as a ghost.
  const std::vector<double> before = setUpLink(page, exercise).appliedTo(page.defaults());
  const std::vector<double> after = setUpLink(page, exercise, exercise.change).appliedTo(page.defaults());
  for (int i = 0; i < sizeOf(before); ++i)
    if (before[i] != after[i]) link.ghost.push_back({i, before[i]});
  return link;
}

}  // namespace spindrift
