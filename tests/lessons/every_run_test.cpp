#include "core/math/random.h"
#include "core/sim/digest.h"
#include "lessons/input/events.h"
#include "lessons/start.h"
#include "tests/support/each_lesson.h"
#include "tests/support/trial.h"

using namespace spindrift;

namespace {

// On the CPU, with only a little pre-warming, to keep the test quick.
std::vector<double> quickValues(const Lesson& lesson) {
  std::vector<double> values = onCpu(lesson, lesson.defaults());
  if (const auto prewarm = indexOf(lesson.parameters, "prewarm")) values[*prewarm] = 12;
  return values;
}

Scene sceneOf(const Lesson& lesson, const Simulation& state, Vec2 size = {730, 420}) {
  Scene scene{.size = size};
  lesson.draw(state, scene);
  return scene;
}

// A press, a drag down through the middle of the view, and a release, in frames 2 to 8.
std::vector<TimedEvent> pointerStroke(const Lesson& lesson, const Simulation& state) {
  const Scene scene = sceneOf(lesson, state);
  std::vector<TimedEvent> events;
  for (int k = 0; k <= 6; ++k)
    if (const auto at = scene.toWorld(scene.whole().at(Vec2(0.45 + 0.01 * k, 0.62 - 0.05 * k))))
      events.push_back(
          {2 + k, Act{indexOf(lesson.actions, "pointer").value(), {at->x, at->y, k < 6 ? 1.0 : 0.0}}});
  return events;
}

// Another value, near enough to the default to be harmless.
double nudged(const Parameter& parameter) {
  if (!parameter.choices.empty()) return std::fmod(parameter.initial + 1, parameter.max + 1);
  double step = parameter.initial != 0 ? 0.4 * std::abs(parameter.initial) : 0.2 * parameter.max;
  if (parameter.logFromTop > 0) step = 0.02;
  if (parameter.whole) step = std::ceil(step);
  if (parameter.initial - step >= parameter.min) return parameter.initial - step;
  return std::min(parameter.initial + step, parameter.max);
}

bool allFinite(const Simulation& state) {
  for (int i = 0; i < state.observableCount(); ++i)
    if (!std::isfinite(state.observe(i))) return false;
  return true;
}

}  // namespace

// What holds for the run of every lesson.
class EveryRunTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase_data() { addRowForEachLesson(); }

  void seekingEqualsPlaying() {
    constexpr Frame frames = 70;
    const Lesson& lesson = lessonUnderTest();
    const auto played = startRun(lesson, quickValues(lesson));
    std::vector<TimedEvent> events = pointerStroke(lesson, *played);
    for (int i = 0; i < sizeOf(lesson.parameters); ++i)
      if (lesson.parameters[i].scope == Scope::Live && lesson.parameters[i].id != "device")
        events.push_back({16 + i, Change{i, nudged(lesson.parameters[i])}});

    // Room for only a few keyframes, so that thinning is part of the test.
    Timeline timeline(played->clone(), {.keyframeBytes = 3 * played->bytes()});
    timeline.record(events);
    std::vector<std::uint64_t> hashes;
    for (Frame frame = 0; frame <= frames; ++frame) {
      for (const TimedEvent& timed : events)
        if (timed.frame == frame) played->apply(timed.event);
      hashes.push_back(played->hash());
      stepFrame(*played);
    }

    for (int jump = 0; jump < 14; ++jump) {
      const Frame frame = jump == 0 ? frames : static_cast<Frame>(chance(5, jump, 0) * frames);
      timeline.aim(frame);
      // Put down after every round, as the window may do.
      while (!timeline.work([] { return false; })) {
      }
      QCOMPARE(timeline.frame(), frame);
      QCOMPARE(timeline.state().hash(), hashes[frame]);
    }
  }

  void runsAtItsDefaults() {
    const Lesson& lesson = lessonUnderTest();
    const auto state = startRun(lesson, quickValues(lesson));
    for (Frame frame = 0; frame < 300; ++frame) {
      QVERIFY(!state->blownUp() && allFinite(*state));
      stepFrame(*state);
    }
    for (const Vec2 size : {Vec2(730, 420), Vec2(480, 900), Vec2(1260, 300)})
      QVERIFY(!sceneOf(lesson, *state, size).layers.empty());
  }

  void answersThePointer() {
    const Lesson& lesson = lessonUnderTest();
    Timeline touched(startRun(lesson, quickValues(lesson)));
    Timeline untouched(touched.state().clone());
    const auto stroke = pointerStroke(lesson, touched.state());
    QVERIFY(!stroke.empty());
    touched.record(stroke);
    touched.seek(7);
    untouched.seek(7);
    QVERIFY(touched.state().hash() != untouched.state().hash());
  }

  // Surviving means finite numbers and a scene, or a blow-up that is caught and explained.
  void survivesTheEndsOfEverySlider() {
    const Lesson& lesson = lessonUnderTest();
    for (int i = 0; i < sizeOf(lesson.parameters); ++i)
      for (const double value : {lesson.parameters[i].min, lesson.parameters[i].max}) {
        if (asksForGpu(lesson, Change{i, value})) continue;
        std::vector<double> values = quickValues(lesson);
        Timeline moved(lesson.create(values, defaultSeed, nullptr));
        moved.seek(2);
        moved.record(Change{i, value});
        values[i] = value;
        Timeline started(lesson.create(values, defaultSeed, nullptr));
        for (Timeline* timeline : {&moved, &started}) {
          QVERIFY2(allFinite(timeline->state()) && !sceneOf(lesson, timeline->state()).layers.empty(),
                   lesson.parameters[i].id.c_str());
          timeline->seek(5);
          QVERIFY2(allFinite(timeline->state()) && !sceneOf(lesson, timeline->state()).layers.empty(),
                   lesson.parameters[i].id.c_str());
          QVERIFY(!timeline->blowUp() || !lesson.whyBlownUp(timeline->state()).isEmpty());
        }
      }
  }

  void viewSettingsLeaveTheStateAlone() {
    const Lesson& lesson = lessonUnderTest();
    std::vector<double> values = quickValues(lesson);
    Timeline plain(startRun(lesson, values));
    for (int i = 0; i < sizeOf(values); ++i)
      if (lesson.parameters[i].scope == Scope::View || lesson.parameters[i].scope == Scope::Probe)
        values[i] = nudged(lesson.parameters[i]);
    Timeline adjusted(startRun(lesson, values));
    const auto stroke = pointerStroke(lesson, plain.state());
    for (Timeline* timeline : {&plain, &adjusted}) {
      timeline->record(stroke);
      timeline->seek(20);
    }
    QCOMPARE(adjusted.state().hash(), plain.state().hash());
  }

  void fieldsLoadWhatTheyDump() {
    const Lesson& lesson = lessonUnderTest();
    Timeline source(startRun(lesson, quickValues(lesson)));
    source.seek(9);
    const auto copy = lesson.create(quickValues(lesson), defaultSeed, nullptr);
    QVERIFY(!lesson.fields.empty());
    for (int i = 0; i < sizeOf(lesson.fields); ++i) {
      if (lesson.fields[i].derived) continue;
      copy->load(i, source.state().field(i));
      QVERIFY2(copy->field(i) == source.state().field(i), lesson.fields[i].id.c_str());
    }
  }
};

QTEST_GUILESS_MAIN(EveryRunTest)
#include "every_run_test.moc"
