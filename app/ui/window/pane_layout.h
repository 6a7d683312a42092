#pragma once

#include <QWidget>
#include <array>
#include <map>
#include <optional>
#include "app/session/workspace.h"

class QButtonGroup;
class QSplitter;

namespace spindrift {

// Where the parts of a lesson's page stand. With room, that is as the workspace says. With large text, a
// small window or a projector, the view stays and the others take turns beside it.
class PaneLayout : public QWidget {
 public:
  struct Parts {
    QWidget* text;
    QWidget* view;
    QWidget* parameters;
    // Holds the code, or the laboratory in its place.
    QWidget* drawer;
    QWidget* plots;
    QWidget* transport;
  };
  // What the learner has moved.
  struct Memory {
    std::map<Qt::Orientation, QList<int>> splits;
    int tab = 0;
  };

  PaneLayout(const Parts& parts, const Workspace& workspace);

  // Where parts take turns, makes it this one's.
  void bringForward(const QWidget* part);
  // Nothing but the view, edge to edge.
  void setBare(bool bare);
  // Its forms and plot need more of the height than code does.
  void setLabOpen(bool open);
  Memory memory() const;
  void recall(const Memory& memory);

 protected:
  void resizeEvent(QResizeEvent* event) override;
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  enum class Form { Whole, PlotsBelow, AllInTabs };
  // What stands around the view. The sliders keep to the height that they need, where they share a column.
  struct Plan {
    QWidgetList left;
    QWidgetList underTransport;
    QWidget* below = nullptr;
    QWidgetList right;
  };

  static Form formFor(QSize size);
  Plan plan() const;
  void followWorkspace();
  void placeParts();
  void shareRoom();

  Parts parts_;
  const Workspace& workspace_;
  // In the order of the tabs.
  std::array<QWidget*, 4> takingTurns_;
  QWidget* tabBar_;
  QButtonGroup* tabs_;
  QWidget* left_;
  QWidget* stage_;
  QWidget* right_;
  QSplitter* columns_;
  QSplitter* middle_;
  Form form_ = Form::Whole;
  std::map<Qt::Orientation, QList<int>> moved_;
  bool bare_ = false;
  bool labOpen_ = false;
};

}  // namespace spindrift
