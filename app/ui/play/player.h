#pragma once

#include <QElapsedTimer>
#include <QTimer>

#include "app/gl/graphics.h"
#include "app/ui/play/desk.h"
#include "app/ui/play/ghost.h"
#include "app/ui/play/inside.h"
#include "app/ui/play/lab.h"
#include "app/ui/play/pointer_feed.h"
#include "app/ui/play/probes.h"
#include "app/ui/play/warm_starts.h"
#include "lessons/pages/page.h"

namespace spindrift {

// Owns the clock and the timeline. Panes talk to it and never to each other.
//
// The clock decides only how many whole frames are due, so physics depends on neither the display
// nor the speed. Work is done in short slices between events, so the window stays live.
class Player : public QObject {
  Q_OBJECT

 public:
  // `graphics` is null without OpenGL. It starts out paused on the first lesson.
  Player(Graphics* graphics, WarmStarts& starts);

  // At its defaults but for these changes; playing, unless pages open paused.
  void open(std::shared_ptr<const Page> page, const std::vector<Change>& changes = {}, Work work = {});
  // Paused at the experiment's frame, with the work that it carries laid over this. The page is one of the
  // same lesson.
  void open(std::shared_ptr<const Page> page, const Experiment& experiment, Work work);
  // Paused at the timeline's cursor.
  void adopt(std::shared_ptr<const Page> page, std::unique_ptr<Timeline> timeline);
  // The same page, edited. The run goes on, unless the page now sets it up otherwise.
  void reload(std::shared_ptr<const Page> page);
  // The exact situation.
  Experiment experiment() const;
  // The same with the learner's work around it, but for their answers.
  Experiment experimentWithWork() const;
  // The sliders as they are now, from frame 0, with the same actions.
  Experiment experimentFromSliders() const;

  const Page& page() const { return *page_; }
  const std::shared_ptr<const Page>& sharedPage() const { return page_; }
  // The page's, as far as this machine can run them.
  std::vector<double> defaults() const;
  Desk& desk() { return desk_; }
  const Work& work() const { return desk_.work(); }
  Lab& lab() { return lab_; }
  const Lab& lab() const { return lab_; }
  Graphics* graphics() const { return graphics_; }
  const Lesson& lesson() const { return *lesson_; }
  const Timeline& timeline() const { return *timeline_; }
  const Simulation& state() const { return timeline_->state(); }
  Frame frame() const { return timeline_->frame(); }
  // How far the pre-warming has got, while there is any.
  std::optional<double> warming() const;
  // True while a frame that was asked for is still being worked out.
  bool busy() const;
  // How far a seek has got, once it has taken long enough to say so.
  std::optional<double> seekProgress() const;
  // Empty unless the cursor is on the last good frame.
  QString blowUpReason() const;

  bool playing() const { return playing_; }
  void setPlaying(bool playing);
  bool opensPaused() const { return opensPaused_; }
  void setOpensPaused(bool paused) { opensPaused_ = paused; }
  double rate() const { return rate_; }
  void setRate(double rate);
  // For measuring: one frame for each pass of the event loop, however soon that comes.
  void setUncapped(bool uncapped);
  // The share of the frames that were due in the last second that it managed.
  double pace() const { return pace_; }
  void step(int frames);
  void seek(Frame frame);
  // Stops at the frame that it has reached.
  void cancelSeek();
  // From frame 0, with the sliders as they are.
  void restart();
  // Plays this many frames and pauses; from frame 0, with the same actions again.
  void runFor(Frame frames, bool fromStart);
  // To just before the change that led to a blow-up, which is undone; without one, to frame 0.
  void rewind();

  // Less those that the page locks.
  void set(std::vector<Change> changes);
  // A preset: like set(), but a scene that has died down or blown up starts again, to show it.
  void choose(const std::vector<Change>& changes);
  void setDefaults();
  void follow(const SceneLink& link);

  void act(const Act& act);
  void press(Vec2 world, bool down);
  void hover(const Pointer& pointer);
  void pick(Vec2 world);
  void steer(const Steering& steering);

  // Null unless there is one.
  const Ghost* ghost() const { return ghost_ ? &*ghost_ : nullptr; }
  QString ghostLabel() const { return ghost_->label(*timeline_, *page_); }
  void pin();
  // With the lesson's new idea switched off.
  void compareWithout();
  void dropGhost();
  // A stored ghost with a typed rule in it runs only when it is asked to.
  bool ghostWaits() const { return !ghost_ && work().ghost; }
  void wakeGhost();
  // Brings the work's account of the ghost up to date, with the kicks that it has been given since.
  void noteGhost();

  // Null unless the learner has stepped inside the frame after the cursor. Playing leaves it.
  const Inside* inside() const { return inside_ ? &*inside_ : nullptr; }
  // Part-way through that frame, or else state().
  const Simulation& shownState() const;
  void goInside(Inside::Place place);
  void stepInside(Inside::Grain grain, int direction);
  void leaveInside();

  // Draws with these edits from now on, unless they have faults.
  std::vector<ShaderFault> editLook(std::vector<ShaderEdit> edits);

  // The frames that the plots show. Any that the history lacks are worked out in spare time.
  void wantHistory(Frame from, Frame to);

 signals:
  // While all is still as it was.
  void leavingPage();
  void lessonOpened();
  void pageChanged();
  // From frame 0.
  void runBegan();
  void seekProgressed();
  void stateChanged();
  void valuesChanged();
  // The pointer was pressed or released.
  void acted();
  void transportChanged();
  void historyChanged();
  void linkFollowed(const spindrift::SceneLink& link);
  void refused(const QString& why);

 private:
  void turnTo(std::shared_ptr<const Page> page, Work work);
  void makeRoomFor(const SceneLink& link);
  void alter(const std::vector<Change>& changes);
  void alterKeepingPick(const std::vector<Change>& changes);
  void placeProbes();
  void begin(std::vector<double> values, SceneLink script = {});
  // Likewise, with the same kicks again if a pinned ghost is to be compared with.
  void beginAgain(std::vector<double> values);
  void beginGhost();
  void keepOldRun(Shares shares);
  // The ghost that has just been made, or let go, becomes the learner's.
  void keepGhost(const QString& what, Desk::Told told);
  enum class StoredCode { Waits, Runs };
  void recallGhost(StoredCode code);
  Origin firstOrigin() const;
  void dropWhatCannotRun(std::vector<TimedEvent>& events) const;
  void aimAt(Frame frame);
  void recordChange(const Change& change);
  void finishWarming();
  void install(std::unique_ptr<Timeline> timeline);
  void runScript(SceneLink script);
  bool workOneSlice();
  bool guarded(const std::function<bool()>& work);
  void catchUp();
  void tick();
  void aimAtDueFrame();
  void measurePace(int frames);
  void announce();

  Graphics* graphics_;
  WarmStarts& starts_;
  std::shared_ptr<const Page> page_;
  const Lesson* lesson_;
  Desk desk_;
  Lab lab_;
  std::unique_ptr<Timeline> timeline_;
  // Its values are those of the latest start, before any view setting was changed.
  Origin origin_;
  std::optional<PointerFeed> pointer_;
  std::optional<Ghost> ghost_;
  // What the work said of the ghost when the two last agreed. Null for a link's, or the run before.
  std::optional<KeptGhost> ghostKept_;
  std::optional<Inside> inside_;
  std::shared_ptr<const WarmStart> warming_;
  SceneLink afterWarming_;
  bool blewUpWarming_ = false;
  std::vector<double> announced_;

  QTimer timer_;
  QElapsedTimer clock_;
  bool playing_ = false;
  bool opensPaused_ = false;
  bool seeking_ = false;
  QElapsedTimer seekClock_;
  Frame seekStart_ = 0;
  // A rewind cuts the run off once it has got there.
  std::optional<Frame> cutAt_;
  double rate_ = 1;
  double framesOwed_ = 0;
  QElapsedTimer paceClock_;
  double framesPlayed_ = 0;
  double pace_ = 1;
  std::optional<Frame> pauseAt_;
  std::optional<std::pair<Frame, Frame>> wantedHistory_;
};

}  // namespace spindrift
