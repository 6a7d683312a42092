#include "app/ui/access/summaries.h"

#include <QCoreApplication>

#include "core/math/signal.h"
#include "lessons/input/input_error.h"
#include "lessons/input/numbers.h"

namespace spindrift {
namespace {

struct Words {
  Q_DECLARE_TR_FUNCTIONS(Summary)
};

QString spokenNumber(double value) {
  return shortNumber(value, 3);
}

// How it goes on the whole: the last quarter against the first.
QString courseOf(const std::vector<double>& values, double keysPerValue) {
  const auto [least, most] = std::ranges::minmax(values);
  if (most - least <= 1e-4 * std::max(std::abs(least), std::abs(most))) return Words::tr("It is steady.");
  const std::size_t quarter = std::max(values.size() / 4, std::size_t{1});
  const auto [earlyLow, earlyHigh] = std::ranges::minmax(std::span(values).first(quarter));
  const auto [lateLow, lateHigh] = std::ranges::minmax(std::span(values).last(quarter));
  if (lateLow > earlyHigh) return Words::tr("It rises.");
  if (lateHigh < earlyLow) return Words::tr("It falls.");
  const double period = periodOf(values);
  if (!(period < double(values.size()) / 2)) return {};
  const double growth = (lateHigh - lateLow) / (earlyHigh - earlyLow);
  return (growth < 0.6   ? Words::tr("It swings with a period of about %1, and dies down.")
          : growth > 1.7 ? Words::tr("It swings with a period of about %1, and grows.")
                         : Words::tr("It swings with a period of about %1."))
      .arg(spokenNumber(period * keysPerValue));
}

}  // namespace

QString summaryOf(const Player& player, const Scene& scene) {
  constexpr int mostLabels = 12;
  const Lesson& lesson = player.lesson();
  const Simulation& state = player.shownState();
  const auto observed = [&](std::string_view id) {
    return spokenNumber(state.observe(indexOf(lesson.observables, id).value()));
  };
  QStringList said{lesson.summary.text(),
                   (player.playing() ? Words::tr("Playing, at frame %1.") : Words::tr("Paused at frame %1."))
                       .arg(player.frame())};
  if (const QString reason = player.blowUpReason(); !reason.isEmpty())
    said << Words::tr("It blew up. %1").arg(reason);
  if (lesson.pickName) said << Words::tr("Picked: %1.").arg(lesson.pickName(state));
  said << Words::tr("Height %1, energy %2.").arg(observed("height"), observed("energy"));
  QStringList labels;
  for (const Label& label : scene.labels)
    // A bare number means nothing without its place.
    if (std::ranges::count_if(label.text, [](QChar one) { return one.isLetter(); }) > 2) labels << label.text;
  labels.removeDuplicates();
  if (!labels.isEmpty()) said << Words::tr("Labelled: %1.").arg(labels.mid(0, mostLabels).join("; "));
  said << lesson.hint.text() + '.';
  return said.join(' ');
}

QString summaryOf(const ChartData& chart) {
  if (chart.keys.isEmpty()) return Words::tr("Nothing is plotted yet.");
  const auto [first, last] = std::ranges::minmax(chart.keys);
  QStringList said{
      Words::tr("Across: %1, from %2 to %3.").arg(chart.across, spokenNumber(first), spokenNumber(last))};
  for (const Curve& curve : chart.curves) {
    std::vector<double> values;
    std::ranges::copy_if(curve.values, std::back_inserter(values),
                         [](double value) { return std::isfinite(value); });
    if (values.empty()) continue;
    const auto [least, most] = std::ranges::minmax(values);
    said << Words::tr("%1 lies between %2 and %3.")
                .arg(curve.label.isEmpty() ? Words::tr("The curve") : sentence(curve.label),
                     spokenNumber(least), spokenNumber(most));
    if (curve.secondary) continue;
    if (chart.window && values.size() > 1)
      said << courseOf(values, (last - first) / double(values.size() - 1));
    if (chart.now) said << Words::tr("Now it is %1.").arg(spokenNumber(curve.values[*chart.now]));
  }
  said.removeAll({});
  return said.join(' ');
}

}  // namespace spindrift
