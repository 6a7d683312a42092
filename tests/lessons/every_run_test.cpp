#include <set>

#include "core/math/random.h"
#include "core/sim/digest.h"
#include "lessons/course/files/experiment_file.h"
#include "lessons/course/input/events.h"
#include "lessons/course/inside/traced_lines.h"
#include "lessons/kit/sources.h"
#include "tests/support/each_lesson.h"
#include "tests/support/start_run.h"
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
      events.push_back({2 + k, Act{lesson.roles.pointer, {at->x, at->y, k < 6 ? 1.0 : 0.0}}});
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

  // Traced, a round at a time, and with detours backwards.
  void steppingByPhaseEqualsSteppingByFrame() {
    const Lesson& lesson = lessonUnderTest();
    Timeline timeline(startRun(lesson, quickValues(lesson)));
    timeline.record(pointerStroke(lesson, timeline.state()));
    for (const Frame frame : {0, 4, 25}) {
      timeline.seek(frame);
      const std::uint64_t before = timeline.state().hash();
      FrameWalk walk = walkFrom(lesson, timeline.state());
      std::vector<std::uint64_t> hashes;
      for (int stop = 0; stop < sizeOf(walk.stops()); ++stop) {
        walk.aim(stop);
        QVERIFY(walk.work());
        hashes.push_back(walk.state().hash());
      }
      for (const int stop : {sizeOf(hashes) / 2, 0, sizeOf(hashes) - 1}) {
        walk.aim(stop);
        walk.work();
        QCOMPARE(walk.state().hash(), hashes[stop]);
      }
      QCOMPARE(timeline.state().hash(), before);
      const auto walked = walk.state().clone();
      walked->closeFrame();
      const auto whole = timeline.state().clone();
      stepFrame(*whole);
      QCOMPARE(walked->hash(), whole->hash());
    }
  }

  // With each choice of each parameter, so that every kernel is reached.
  void everyTracedValueLiesOnALineThatIsShown() {
    const Lesson& lesson = lessonUnderTest();
    std::vector<Change> variants{{0, lesson.parameters[0].initial}};
    for (int i = 0; i < sizeOf(lesson.parameters); ++i)
      if (!lesson.parameters[i].onlyShows() && lesson.parameters[i].id != "device")
        for (int choice = 0; choice < sizeOf(lesson.parameters[i].choices); ++choice)
          variants.push_back({i, double(choice)});
    for (const Change& variant : variants) {
      Timeline timeline(startRun(lesson, quickValues(lesson)));
      timeline.record(variant);
      timeline.record(pointerStroke(lesson, timeline.state()));
      timeline.seek(5);
      FrameWalk walk = walkFrom(lesson, timeline.state());
      for (const Stop& stop : walk.stops()) {
        walk.aim(walk.position() + 1);
        walk.work();
        const Note* previous = nullptr;
        for (const Note& note : walk.notes()) {
          const SourceLine source = lineOf(note);
          const auto holds = [&](const SnippetName& name) {
            const Snippet snippet = cutSnippet(name);
            const QString line = snippet.code.split('\n').value(source.line - snippet.line);
            return snippet.file == source.file && !line.isEmpty() && !isProbe(line);
          };
          const QByteArray where = QString("%1 in %2:%3")
                                       .arg(std::string(note.name).c_str(), source.file)
                                       .arg(source.line)
                                       .toUtf8();
          if (stop.round < 2 || stop.round + 1 == stop.rounds)
            QVERIFY2(std::ranges::any_of(listingOf(lesson, stop).snippets, holds), where);
          // One probe lists its values in the order in which they were computed.
          const bool sameProbe = previous != nullptr && lineOf(*previous).file == source.file &&
                                 previous->line == note.line && previous->name.data() < note.name.data();
          QVERIFY2(!sameProbe || lineOf(*previous).line <= source.line, where);
          previous = &note;
        }
        Scene scene = sceneOf(lesson, walk.state());
        for (const int shown : {0, sizeOf(walk.notes()) / 2, sizeOf(walk.notes())})
          drawDiagram(diagramOf(lesson, walk.state(), stop), {}, walk.notes(), shown, scene, scene.stage());
      }
    }
  }

  void anExperimentReadsBackWhole() {
    const Lesson& lesson = lessonUnderTest();
    Experiment saved{&lesson, {lesson.defaults(), 0xfedcba9876543210}, {}, 33};
    const auto state = lesson.create(onCpu(lesson, lesson.defaults()), 5, nullptr);
    saved.events = pointerStroke(lesson, *state);
    saved.origin.loads = {{0, state->field(0)}};
    for (int i = 0; i < sizeOf(lesson.parameters); ++i)
      saved.events.push_back({16 + i, Change{i, nudged(lesson.parameters[i])}});
    const Experiment read = parseExperiment(QString::fromStdString(experimentText(saved)));
    QVERIFY(read.lesson == &lesson && read.origin == saved.origin && read.events == saved.events &&
            read.frames == 33);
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

  void heightFollowsThePickWhereTheLessonSaysSo() {
    const Lesson& lesson = lessonUnderTest();
    const auto pick = lesson.roles.pick;
    if (!pick) return;
    const int height = lesson.roles.height;
    // Some scenes are level until they are stirred, and others until their autoplay has begun.
    const auto differs = [&](bool stirred) {
      Timeline timeline(startRun(lesson, quickValues(lesson)));
      if (stirred) timeline.record(pointerStroke(lesson, timeline.state()));
      timeline.seek(stirred ? 20 : lesson.openingFrame);
      std::set<double> heights;
      for (int eighth = 0; eighth < 8; ++eighth) {
        const int element = lesson.pickCount(timeline.state()) * eighth / 8;
        timeline.adjustThroughout({*pick, double(element)});
        heights.insert(timeline.state().observe(height));
      }
      return heights.size() > 1;
    };
    QCOMPARE(differs(true) || differs(false), lesson.heightFollowsPick);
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
