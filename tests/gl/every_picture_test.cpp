#include <QGuiApplication>
#include <QSet>

#include "tests/support/each_lesson.h"
#include "tests/support/gl_main.h"
#include "tests/support/start_run.h"
#include "tests/support/trial.h"

using namespace spindrift;

class EveryPictureTest : public QObject {
  Q_OBJECT

 public:
  explicit EveryPictureTest(Graphics* graphics) : graphics_(graphics) {}

 private:
  // All that a learner could notice of a short run with a drag in it: its numbers and its picture.
  std::pair<std::vector<double>, QImage> outcome(const Lesson& lesson, const std::vector<double>& values) {
    const QSize size(240, 150);
    Timeline timeline(startRun(lesson, values, defaultSeed, graphics_), TimelineOptions::forwardOnly());
    const Scene scene = sceneOf(lesson, timeline.state(), size);
    for (int k = 0; k <= 8; ++k) {
      // It stops on the world's zero line on its way, which tells the crossing tests apart.
      if (const auto at = scene.toWorld(scene.whole().at(Vec2(0.45, 0.7 - 0.05 * k))))
        timeline.record(Act{lesson.roles.pointer, {at->x, k == 5 ? 0 : at->y, 1}});
      timeline.seek(k + 1);
    }
    timeline.seek(20);
    std::vector<double> numbers(timeline.state().observableCount());
    for (int i = 0; i < sizeOf(numbers); ++i) numbers[i] = timeline.state().observe(i);
    return {numbers, graphics_->image(sceneOf(lesson, timeline.state(), size), size)};
  }

  static std::vector<double> otherValues(const Parameter& parameter, double value) {
    std::vector<double> others;
    const double lower = parameter.whole ? std::floor(value / 2) : value / 2;
    for (const double other : {lower, value + 1, parameter.min, parameter.max})
      if (other != value && other >= parameter.min && other <= parameter.max) others.push_back(other);
    return others;
  }

  bool changesSomething(const Lesson& lesson, std::vector<double> values, int index) {
    const auto before = outcome(lesson, values);
    for (const double other : otherValues(lesson.parameters[index], values[index])) {
      values[index] = other;
      if (outcome(lesson, values) != before) return true;
    }
    return false;
  }

  // Some matter only while the pointer stays away, or after a while.
  bool changesAnUntouchedRun(const Lesson& lesson, std::vector<double> values, int index) {
    const auto endOfRun = [&] {
      Timeline timeline(startRun(lesson, values, defaultSeed, graphics_), TimelineOptions::forwardOnly());
      timeline.seek(200);
      const QSize size(240, 150);
      return std::pair(timeline.state().hash(),
                       graphics_->image(sceneOf(lesson, timeline.state(), size), size));
    };
    const auto before = endOfRun();
    values[index] = otherValues(lesson.parameters[index], values[index]).front();
    return endOfRun() != before;
  }

  // Some parameters matter only once another is changed, such as dt under the time-scaled kernel.
  bool changesSomethingWithAnother(const Lesson& lesson, const std::vector<double>& values, int index) {
    for (const bool choices : {true, false})
      for (int other = sizeOf(values) - 1; other >= 0; --other) {
        const Parameter& parameter = lesson.parameters[other];
        if (other == index || parameter.choices.empty() == choices) continue;
        std::vector<double> varied = values;
        varied[other] = choices ? std::fmod(values[other] + 1, parameter.max + 1)
                                : std::min(values[other] + 1, parameter.max);
        if (changesSomething(lesson, varied, index)) return true;
      }
    return false;
  }

  Graphics* graphics_;

 private slots:
  void initTestCase_data() { addRowForEachLesson(); }
  void initTestCase() { QVERIFY(graphics_ != nullptr); }

  void opensOnAMovingPicture() {
    const Lesson& lesson = lessonUnderTest();
    Trial trial(QString::fromStdString(lesson.id), "", graphics_);
    for (const QSize size : {QSize(730, 420), QSize(400, 400), QSize(300, 540), QSize(840, 360)}) {
      const QImage picture = graphics_->image(sceneOf(lesson, trial.state(lesson.openingFrame), size), size);
      QSet<QRgb> colours;
      int lit = 0;
      for (int y = 0; y < size.height(); ++y)
        for (int x = 0; x < size.width(); ++x) {
          colours << picture.pixel(x, y);
          lit += qGray(picture.pixel(x, y)) > 60 ? 1 : 0;
        }
      QVERIFY(colours.size() > 100);
      QVERIFY(lit > size.width() * size.height() / 200);
    }
    const auto at = [&](Frame frame) {
      return graphics_->image(sceneOf(lesson, trial.state(frame), {480, 300}), {480, 300});
    };
    QVERIFY(at(lesson.openingFrame) != at(lesson.openingFrame + 10));
  }

  void everyParameterChangesSomething() {
    const Lesson& lesson = lessonUnderTest();
    std::vector<double> values = lesson.defaults();
    if (const auto prewarm = indexOf(lesson.parameters, "prewarm")) values[*prewarm] = 4;
    for (int i = 0; i < sizeOf(values); ++i)
      QVERIFY2(lesson.parameters[i].formula || lesson.roles.spare == i ||
                   changesSomething(lesson, values, i) || changesSomethingWithAnother(lesson, values, i) ||
                   changesAnUntouchedRun(lesson, values, i),
               lesson.parameters[i].id.c_str());
  }
};

SPINDRIFT_GL_TEST_MAIN(QGuiApplication, EveryPictureTest)
#include "every_picture_test.moc"
