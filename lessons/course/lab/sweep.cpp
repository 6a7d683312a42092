#include "lessons/course/lab/sweep.h"

#include "lessons/course/input/events.h"
#include "lessons/course/input/names.h"
#include "lessons/course/input/numbers.h"

namespace spindrift {

Variation parseVariation(const Lesson& lesson, const QString& text) {
  const QStringList parts = text.section('=', 1).split(':');
  const bool ratios = parts.size() == 4 && parts[3].trimmed().compare("log", Qt::CaseInsensitive) == 0;
  if (parts.size() != 3 && !ratios)
    throw InputError(Phrase("%1 is not of the form ID=FROM:TO:COUNT").text().arg(quoted(text)));
  Variation variation{
      indexOfName(idsOf(lesson.parameters), text.section('=', 0, 0), Phrase("parameter").text())};
  const Parameter& parameter = lesson.parameters[variation.parameter];
  if (parameter.formula)
    throw InputError(Phrase("a formula cannot be swept; sweep a parameter that it uses").text());
  const double from = parseValue(parameter, parts[0]);
  const double to = parseValue(parameter, parts[1]);
  const auto count = static_cast<int>(typedWhole(parts[2], Phrase("the count of runs").text(), 1, mostRuns));
  if (ratios && (from <= 0 || to <= 0)) throw InputError(Phrase("even ratios need both ends above 0").text());
  for (int run = 0; run < count; ++run) {
    const double share = count == 1 ? 0 : double(run) / (count - 1);
    const double value = ratios ? from * std::pow(to / from, share) : std::lerp(from, to, share);
    // The very double that typing it would give: 0.3, not 0.30000000000000004.
    const double tidy = run == 0 ? from : run + 1 == count ? to : QString::number(value, 'g', 14).toDouble();
    variation.values.push_back(
        std::clamp(parameter.whole ? std::round(tidy) : tidy, parameter.min, parameter.max));
  }
  return variation;
}

Sweep::Sweep(Experiment experiment, Variation variation, std::vector<Measure> measures, int threads)
    : experiment_(std::move(experiment)),
      variation_(std::move(variation)),
      measures_(std::move(measures)),
      outcomes_(variation_.values.size()),
      ended_(variation_.values.size()) {
  const Frame frames = lastFrameOf(measures_, experiment_.frames);
  if (frames > mostMeasuredFrames || std::ssize(outcomes_) * frames > mostSweptFrames)
    throw InputError(Phrase("the limits of a sweep are %1 frames a run and %2 frames in all")
                         .text()
                         .arg(mostMeasuredFrames)
                         .arg(mostSweptFrames));
  const auto job = [this](int run) -> Job<> {
    Experiment varied = experiment_;
    varied.origin.values[variation_.parameter] = variation_.values[run];
    outcomes_[run] = co_await measureRun(varied, measures_);
    co_return ended_[run] = true;
  };
  batch_.emplace(sizeOf(outcomes_), job, threads);
}

}  // namespace spindrift
