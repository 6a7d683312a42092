#pragma once

#include "app/ui/play/player.h"
#include "app/ui/widgets.h"

class QSplitter;

namespace spindrift {

class Hints;
class ViewPane;

// Text, view, sliders, code and plots, all at once.
class LessonPage : public QWidget {
  Q_OBJECT

 public:
  explicit LessonPage(Player& player);

  // Nothing but the scene, edge to edge.
  void setScreensaver(bool on);
  // False if no pane was filling the window.
  bool showAllPanes();
  void offerHints();

 signals:
  void lessonWanted(const spindrift::Lesson* lesson);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void fillWith(const Pane* pane);

  ViewPane* view_;
  std::vector<Pane*> panes_;
  QWidget* transport_;
  QWidget* lower_;
  QSplitter* page_;
  QSplitter* stack_;
  QSplitter* upperRow_;
  QSplitter* lowerRow_;
  Hints* hints_;
  bool sized_ = false;
};

}  // namespace spindrift
