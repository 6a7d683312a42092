#pragma once

#include <QObject>

#include "app/session/pointer_feed.h"
#include "app/session/warm_starts.h"
#include "lessons/course/input/link.h"
#include "lessons/course/lab/experiment.h"

namespace spindrift {

class Player;

// The timeline of the page in hand: how it began, and how it begins again.
class Run : public QObject {
 public:
  Run(Player& player, WarmStarts& starts) : player_(player), starts_(starts) {}

  // The page's, as far as this machine can run them.
  std::vector<double> defaults() const;
  // How far the pre-warming has got, while there is any.
  std::optional<double> warming() const;
  // Empty unless the cursor is on the last good frame.
  QString blowUpReason() const;
  // The exact situation.
  Experiment experiment() const;
  // The sliders as they are now, from frame 0, with the same actions.
  Experiment experimentFromSliders() const;

  // From frame 0, with the sliders as they are.
  void restart();
  // Plays this many frames and pauses; from frame 0, with the same actions again.
  void runFor(Frame frames, bool fromStart);
  // To just before the change that led to a blow-up, which is undone; without one, to frame 0.
  void rewind();

 private:
  friend Player;
  friend class Clock;
  friend class Comparison;
  friend class Hand;
  friend class Sliders;
  friend class Walk;

  Timeline& timeline() { return *timeline_; }
  PointerFeed& pointer() { return *pointer_; }
  bool blewUpWarming() const { return blewUpWarming_; }
  bool isUnderWay() const { return !warming_ && !blewUpWarming_; }
  Origin firstOrigin() const;
  // The actions from a frame on, with their frames counted from `zero`.
  std::vector<TimedEvent> actionsFrom(Frame from, Frame zero) const;
  void dropWhatCannotRun(std::vector<TimedEvent>& events) const;

  void begin(std::vector<double> values, SceneLink script = {});
  // Likewise, with the same kicks again if a pinned ghost is to be compared with.
  void beginAgain(std::vector<double> values);
  // If it is over.
  void finishWarming();
  void install(std::unique_ptr<Timeline> timeline);
  // Once the pre-warming is over, if there is any.
  void runScript(SceneLink script);
  void placeProbes();

  Player& player_;
  WarmStarts& starts_;
  std::unique_ptr<Timeline> timeline_;
  // Its values are those of the latest start, before any view setting was changed.
  Origin origin_;
  std::optional<PointerFeed> pointer_;
  std::shared_ptr<WarmStart> warming_;
  SceneLink afterWarming_;
  bool blewUpWarming_ = false;
};

}  // namespace spindrift
