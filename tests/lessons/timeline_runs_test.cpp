#include "core/math/random.h"
#include "lessons/chapters/catalog.h"
#include "lessons/course/input/events.h"
#include "lessons/course/input/names.h"
#include "tests/support/start_run.h"
#include "tests/support/trial.h"

using namespace spindrift;

class TimelineRunsTest : public QObject {
  Q_OBJECT

  const Lesson& chain_ = lessonNamed("springs/chain");
  std::unique_ptr<Simulation> start() const { return startRun(chain_, chain_.defaults()); }

 private slots:
  void aChangeInThePastContinuesFromThere() {
    Trial trial("springs/chain", "do=20:kick:3,5&at=90:coupling=0.3");
    trial.state(150);
    trial.state(50);
    trial.timeline().record(parseChange(chain_, "friction=0.1"));
    QCOMPARE(trial.timeline().head(), 50);
    QVERIFY(trial.timeline().history().row(51).empty());
    QCOMPARE(trial.state(150).hash(),
             Trial("springs/chain", "do=20:kick:3,5&at=50:friction=0.1").state(150).hash());
  }

  void aCopyThatIsRewrittenEqualsARunMadeSo() {
    for (int seed = 0; seed < 40; ++seed) {
      const auto upTo = [seed](int most, int draw) {
        return static_cast<int>(chance(seed, 0, draw) * float(most));
      };
      Trial trial("springs/chain", "do=20:kick:3,5&do=20:kick:9,2&at=60:coupling=0.3");
      trial.state(upTo(120, 0));
      trial.state(seed % 3 == 0 ? 20 : upTo(120, 1));
      Timeline copy(trial.timeline(), std::size_t{1} << 16U);
      const Frame from = seed % 2 == 0 ? 20 : upTo(100, 2);
      std::vector<TimedEvent> events(copy.events().begin(),
                                     copy.events().end() - std::ssize(copy.eventsFrom(from)));
      const std::size_t kept = events.size();
      if (from == 20) events.insert(events.end(), copy.events().begin(), copy.events().begin() + upTo(3, 3));
      events.push_back({from + upTo(2, 4) * upTo(30, 5), parseAct(chain_, "kick:12,4")});
      copy.rewrite(from, std::span(events).subspan(kept));
      Timeline fresh(start());
      fresh.record(events);
      for (const Frame frame : {copy.target(), 150, 21}) {
        copy.seek(frame);
        fresh.seek(frame);
        QCOMPARE(copy.state().hash(), fresh.state().hash());
        copy.fillHistory(frame, frame);
        QCOMPARE(copy.history().row(frame)[0], fresh.history().row(frame)[0]);
      }
    }
  }

  void aRowComesBeforeItsFramesEvents() {
    Trial kicked("springs/chain", "do=10:kick:18,5");
    Trial calm("springs/chain");
    QCOMPARE(kicked.at(10, "speed"), calm.at(10, "speed"));
    QVERIFY(kicked.at(11, "speed") > calm.at(11, "speed") + 4);
  }

  void stopsOnTheLastGoodFrame() {
    Trial trial("springs/chain", "at=30:coupling=1.2");
    const Frame blowUp = trial.blowUpWithin(600).value();
    QCOMPARE(trial.timeline().frame(), blowUp - 1);
    QVERIFY(!trial.timeline().state().blownUp());
    const auto next = trial.timeline().state().clone();
    stepFrame(*next);
    QVERIFY(next->blownUp());

    trial.state(29);
    trial.timeline().forgetFuture();
    QVERIFY(!trial.blowUpWithin(600));
  }

  void keyframesStayWithinBudgetAndNearTheCursor() {
    const auto state = start();
    const std::size_t budget = 40 * state->bytes();
    Keyframes keyframes(start(), budget);
    for (Frame frame = 1; frame <= 100'000; ++frame) keyframes.offer(frame, *state);
    QVERIFY(keyframes.bytes() <= budget);
    for (const int back : {1, 100, 1000, 10'000, 50'000})
      QVERIFY(100'000 - back - keyframes.latestUpTo(100'000 - back) <= std::max(back, Keyframes::interval));
  }

  void slowFramesGetMoreKeyframesIfThereIsRoom() {
    const auto state = start();
    const auto longestReplay = [&](std::size_t room, double frameMs) {
      Keyframes keyframes(start(), room * state->bytes());
      Frame longest = 0;
      for (Frame frame = 1; frame <= 200; ++frame) {
        keyframes.offer(frame, *state, frameMs);
        longest = std::max(longest, frame - keyframes.latestUpTo(frame));
      }
      return longest;
    };
    QCOMPARE(longestReplay(1000, 1), Keyframes::interval - 1);
    QCOMPARE(longestReplay(1000, 30), 2);
    QCOMPARE(longestReplay(50, 30), Keyframes::interval - 1);
  }

  void droppedHistoryIsWorkedOutAgain() {
    Timeline timeline(start(), {.historyBytes = 1});
    timeline.seek(3000);
    QVERIFY(timeline.history().row(100).empty());
    QVERIFY(timeline.fillHistory(60, 120));
    QCOMPARE(timeline.history().row(100)[0], Trial("springs/chain").at(100, "height"));
    QCOMPARE(timeline.frame(), 3000);
  }

  void anotherPickIsPlottedForTheWholeRun() {
    Trial trial("springs/chain");
    const std::uint64_t before = trial.state(100).hash();
    trial.timeline().adjustThroughout(parseChange(chain_, "pick=3"));
    trial.timeline().forgetHistory();
    QCOMPARE(trial.timeline().state().hash(), before);
    QCOMPARE(trial.over(0, 100, "height"), Trial("springs/chain", "pick=3").over(0, 100, "height"));
  }

  // Seeks, interruptions, events and refills in any order end where a straight replay does.
  void anySequenceOfUsesEqualsAReplay() {
    for (int seed = 0; seed < 25; ++seed) {
      Timeline timeline(start(), {.keyframeBytes = 4 * start()->bytes(), .historyBytes = 1});
      for (int use = 0; use < 60; ++use) {
        const float r = chance(seed, use, 0);
        int rounds = static_cast<int>(150 * chance(seed, use, 1));
        const auto someRounds = [&] { return --rounds > 0; };
        switch (static_cast<int>(5 * chance(seed, use, 2))) {
          case 0:
            timeline.record(Act{0, {std::floor(30 * r), r}});
            break;
          case 1:
            timeline.fillHistory(0, static_cast<Frame>(700 * r), someRounds);
            break;
          case 2:
            timeline.aim(timeline.frame() - 3 + static_cast<Frame>(7 * r));
            timeline.work(someRounds);
            break;
          default:
            timeline.aim(static_cast<Frame>(700 * r));
            if (!timeline.work(someRounds) && r > 0.5) timeline.aimShort();
            if (use % 2 == 0) timeline.work();
        }
        Timeline replay(start());
        replay.record(timeline.events());
        replay.seek(timeline.frame());
        QCOMPARE(timeline.state().hash(), replay.state().hash());
        if (const auto row = timeline.history().row(timeline.frame()); !row.empty())
          QVERIFY(std::ranges::equal(row, replay.history().row(replay.frame())));
      }
    }
  }
};

QTEST_GUILESS_MAIN(TimelineRunsTest)
#include "timeline_runs_test.moc"
