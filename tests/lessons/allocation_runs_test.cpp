#include <cstdlib>

#include "lessons/chapters/catalog.h"
#include "lessons/course/input/names.h"
#include "lessons/course/lab/start.h"
#include "tests/support/trial.h"

using namespace spindrift;

namespace {

long allocations = 0;

}  // namespace

// Out of line, or the compiler pairs an inlined free() with a new that it did not inline.
[[gnu::noinline]] void* operator new(std::size_t size) {
  ++allocations;
  if (void* memory = std::malloc(size)) return memory;
  throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept {
  std::free(memory);
}
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}

class AllocationRunsTest : public QObject {
  Q_OBJECT

 private slots:
  void theScreensaverAllocatesNothingPerStep() {
    const Lesson& lesson = lessonNamed("drift/full");
    for (const double look : {0, 1}) {
      std::vector<double> values = lesson.defaults();
      values[indexOf(lesson.parameters, "look").value()] = look;
      const long atFirst = allocations;
      Timeline timeline(lesson.create(values, defaultSeed, nullptr), TimelineOptions::forwardOnly());
      QVERIFY(allocations > atFirst);
      double observed = 0;
      const auto playTo = [&](Frame frame) {
        timeline.seek(frame);
        for (int i = 0; i < timeline.state().observableCount(); ++i) observed += timeline.state().observe(i);
      };
      playTo(1);
      const long before = allocations;
      for (Frame frame = 2; frame < 60; ++frame) playTo(frame);
      QCOMPARE(allocations - before, 0);
      QVERIFY(observed > 0);
    }
  }
};

QTEST_GUILESS_MAIN(AllocationRunsTest)
#include "allocation_runs_test.moc"
