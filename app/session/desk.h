#pragma once

#include <QUndoGroup>
#include <functional>

#include "lessons/course/work/work.h"

namespace spindrift {

// The one owner of the learner's work on the page in hand. Panes show it and change it here, and hold none of
// it themselves, so it outlives them.
class Desk : public QObject {
  Q_OBJECT

 public:
  using Edit = std::function<void(Work&)>;
  // Whether the learner is told that something has gone. What they removed themselves needs no telling.
  enum class Told { Yes, No };

  const Work& work() const { return work_; }
  // Silently, since every pane is about to show the new page. Each page has its own things to undo.
  void turnTo(const QString& page, Work work);

  // For what adds to the work.
  void change(const Edit& edit);
  // For what takes anything away, which can then be undone. `what` says so, as in "A link replaced your
  // ghost".
  void replace(const QString& what, Told told, const Edit& edit);
  QUndoGroup& history() { return history_; }

  std::optional<QString> draft(const QString& where) const;
  // As it is typed.
  void setDraft(const QString& where, const QString& text);

 signals:
  void changed();
  void plotsChanged();
  // Probes, cursors, or the showing of closed forms.
  void instrumentsChanged();
  void ghostChanged();
  // Other than by typing.
  void draftsChanged();
  // The tables, or the sweep's.
  void tablesChanged();
  void replaced(const QString& what);
  // Or done again.
  void undone();

 private:
  class Replacement;

  Work work_;
  QUndoGroup history_;
};

}  // namespace spindrift
