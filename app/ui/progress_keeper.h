#pragma once

#include "app/ui/play/player.h"
#include "lessons/files/progress_store.h"

namespace spindrift {

// Stores a player's sliders and notes soon after they change, so that even a kill loses little.
class ProgressKeeper : public QObject {
  Q_OBJECT

 public:
  ProgressKeeper(Player& player, const QString& folder);
  ~ProgressKeeper() override;

  const StoredProgress& stored() const { return store_.stored(); }
  void update(const std::function<void(StoredProgress&)>& change);
  void noteRecent(const QString& path);
  void flush();
  QString takeNotice() { return store_.takeNotice(); }

  // Less any that the page no longer allows.
  std::vector<Change> slidersOf(const Page& page);
  Notebook notebookOf(const Page& page);
  int solvedOn(const Page& page) const;

 signals:
  void noticed();

 private:
  std::map<QString, QString> changedSliders() const;

  Player& player_;
  ProgressStore store_;
  QTimer soon_;
  // As they were when last stored, or when the page was opened.
  std::map<QString, QString> sliders_;
  Notebook notebook_;
  // What a link set to go with its own kicks. Without them, those values would reopen on a scene at rest.
  std::vector<double> scripted_;
  bool notebookChanged_ = false;
};

}  // namespace spindrift
