#include "lessons/chapters/catalog.h"
#include "lessons/course/files/experiment_file.h"
#include "lessons/course/input/text_file.h"
#include "lessons/kit/input_error.h"
#include "tests/fuzz/readers.h"

namespace spindrift {
namespace {

bool check(const QByteArray& bytes) {
  Experiment experiment;
  try {
    experiment = parseExperiment(decodeText(bytes).text);
  } catch (const InputError& error) {
    requireReadable(error.message());
    return false;
  }
  requireItReadsBack(experiment);
  return true;
}

QByteArrayList seeds() {
  const QByteArray sample = readTextFile(SPINDRIFT_SOURCE "/tests/data/format-1.spindrift").toUtf8();
  QByteArrayList all{
      sample, "<html>" + QByteArray(reportOpening) + sample + "</script></html>",
      R"({"format": 1, "lesson": "springs/pair", "fields": {"height": [[1, 2]], "speed": [[0, 3]]}})"};
  for (const Lesson* lesson : course())
    all << QByteArray::fromStdString(experimentText({lesson, {lesson->defaults()}, {{3, Act{}}}}));
  return all;
}

}  // namespace

void requireItReadsBack(const Experiment& experiment) {
  const Lesson& lesson = *experiment.lesson;
  for (int i = 0; i < sizeOf(lesson.parameters); ++i) {
    const Parameter& parameter = lesson.parameters[i];
    const double value = experiment.origin.values[i];
    require(parameter.formula || (value >= parameter.min && value <= parameter.max), "a value is in range");
  }
  require(std::ranges::is_sorted(experiment.events, {}, &TimedEvent::frame), "events are in order");
  const Experiment again = parseExperiment(QString::fromStdString(experimentText(experiment)));
  require(again.lesson == &lesson && again.frames == experiment.frames,
          "the lesson and the frames read back");
  require(again.origin == experiment.origin, "frame 0 reads back");
  require(again.events == experiment.events, "the events read back");
}

const FuzzedReader fuzzedExperiments{"experiments", check, seeds};

}  // namespace spindrift
