#pragma once

#include "app/session/navigator.h"
#include "app/session/page_watcher.h"
#include "app/session/progress_keeper.h"

namespace spindrift {

// Where the learner is, on the contents or on a page, and every way of going elsewhere.
class Whereabouts : public QObject {
  Q_OBJECT

 public:
  Whereabouts(Player& player, ProgressKeeper& progress, Site* site);

  // Null on the contents.
  const Lesson* lesson() const { return onLesson_ ? &player_.lesson() : nullptr; }
  // The paths of the pages that a teacher's page lies among.
  const QStringList& unit() const { return unit_; }
  Navigator& navigator() { return navigator_; }

  // Null for the contents. A page opens with the sliders and work that it was left with.
  void open(const Lesson* lesson);
  void openPage(std::shared_ptr<const Page> page);
  // A teacher's page stays if the experiment keeps its locks, or if it is the page that links to it.
  enum class Asker { Learner, Page };
  void openExperiment(const Experiment& experiment, Asker asker = Asker::Learner);
  // An experiment, a report, a page, or a folder or pack of pages. If it is refused, all stays as it is.
  void openFile(const QString& path, Asker asker = Asker::Learner);
  // A link or an experiment, as it was pasted or dropped.
  void openText(const QString& text);
  // Where the learner last was.
  void resume();
  void turn(int pages);
  // Shows the lesson that the player holds, as it is.
  void showPlayer();

 signals:
  void moved();
  // Whatever was said before no longer applies.
  void attempting();
  void explained(const QString& what);
  void refused(const QString& why);

 private:
  // False if it was refused.
  bool attempt(const std::function<void()>& going);
  void openUnit(const QString& path);
  void openReport(const QString& path);
  void reload(const QString& path);
  void arrive(bool onLesson);

  Player& player_;
  ProgressKeeper& progress_;
  Navigator navigator_;
  PageWatcher watcher_;
  bool onLesson_ = false;
  QStringList unit_;
};

}  // namespace spindrift
