#pragma once

#include <array>
#include <optional>

#include "app/ui/kit/widgets.h"

class QButtonGroup;
class QSplitter;

namespace spindrift {

// Where the parts of a lesson's page stand. With room, all show at once. With large text, a small window or a
// projector, the view stays and the others take turns beside it.
class PaneLayout : public QWidget {
  Q_OBJECT

 public:
  struct Parts {
    Pane* text;
    Pane* view;
    Pane* parameters;
    // Holds the code, or the laboratory in its place.
    QWidget* drawer;
    Pane* plots;
    QWidget* transport;
  };
  // What the learner has moved.
  struct Memory {
    std::vector<QList<int>> splits;
    int tab = 0;
  };

  explicit PaneLayout(const Parts& parts);
  bool showsAll() const { return form_.value_or(Form::Whole) == Form::Whole; }
  // Where parts take turns, makes it this one's.
  void bringForward(const QWidget* part);
  // Null for none. The transport stays, so that a filled view or plot can still be stepped.
  void fillWith(const Pane* pane);
  // Nothing but the view, edge to edge.
  void setBare(bool bare);
  Memory memory() const;
  void recall(const Memory& memory);

 signals:
  void rearranged();

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  enum class Form { Whole, PlotsBelow, AllInTabs };

  static Form formFor(QSize size);
  void takeForm(Form form);
  void shareRoom();
  void showParts();

  Parts parts_;
  // In the order of the tabs.
  std::array<QWidget*, 4> takingTurns_;
  QWidget* side_;
  QWidget* tabBar_;
  QButtonGroup* tabs_;
  QWidget* lower_;
  QSplitter* page_;
  QSplitter* upperRow_;
  QSplitter* lowerRow_;
  QSplitter* stack_;
  // Null until it has a size.
  std::optional<Form> form_;
  const Pane* filling_ = nullptr;
  bool bare_ = false;
};

}  // namespace spindrift
