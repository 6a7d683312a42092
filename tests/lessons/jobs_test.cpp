#include <QThread>

#include "lessons/course/input/names.h"
#include "lessons/course/lab/sweep.h"
#include "lessons/course/pages/grading.h"
#include "tests/support/start_run.h"
#include "tests/support/trial.h"

using namespace spindrift;

namespace {

// Does one round at a time, and counts how often it had to be taken up again.
template <class Result>
int turnsOf(Job<Result>& job) {
  for (int turns = 1;; ++turns)
    if (job([asked = 0]() mutable { return asked++ == 0; })) return turns;
}

}  // namespace

class JobsTest : public QObject {
  Q_OBJECT

 private slots:
  void cleanup() { qunsetenv("SPINDRIFT_THREADS"); }

  void preWarmingCanBePutDownAfterEveryRound() {
    const Lesson& lesson = lessonNamed("drift/prewarm");
    const std::vector<double> values =
        parseSceneLink(lesson, "start:prewarm=30").appliedTo(lesson.defaults());
    auto job = warmedUp(lesson, values);
    QVERIFY(turnsOf(job) > 30 * 40);
    QCOMPARE(job.finish()->hash(), startRun(lesson, values)->hash());
  }

  void anExerciseCanBeToo() {
    const auto page = builtInPage(lessonNamed("springs/oscillator"));
    const Exercise& exercise = page->exercises.front();
    auto job = findOut(*page, exercise.reading, exercise.change);
    QVERIFY(turnsOf(job) > exercise.reading.frames);
    QCOMPARE(job.finish().x, findOut(*page, exercise.reading, exercise.change).finish().x);
  }

  void aFaultAfterAPauseReachesWhoeverWaits() {
    const auto page = builtInPage(lessonNamed("drift/prewarm"));
    auto job = findOut(
        *page, {.setup = "prewarm=30", .frames = 5, .quantity = {*page->lesson, "max:height@99999"}}, {});
    QVERIFY_THROWS_EXCEPTION(InputError, turnsOf(job));
  }

  void aSweepIsTheSameWithNoThread() {
    const Lesson& lesson = lessonNamed("springs/chain");
    const auto peaks = [&] {
      Sweep sweep({&lesson, {lesson.defaults()}}, parseVariation(lesson, "coupling=0.1:0.5:9"),
                  {parseMeasure(lesson, "max:height")});
      while (!sweep.batch().waitFor(0)) {
      }
      std::vector<double> values(sweep.batch().count());
      for (int run = 0; run < sizeOf(values); ++run) values[run] = sweep.outcome(run)->values.front();
      return values;
    };
    const std::vector<double> threaded = peaks();
    qputenv("SPINDRIFT_THREADS", "0");
    QCOMPARE(peaks(), threaded);
    const QThread* worker = nullptr;
    Batch batch(1, [&](int) -> Job<> { co_return (worker = QThread::currentThread()) != nullptr; });
    QVERIFY(batch.waitFor(-1) && worker == QThread::currentThread());
  }
};

QTEST_GUILESS_MAIN(JobsTest)
#include "jobs_test.moc"
