#pragma once

#include "app/ui/play/player.h"
#include "app/ui/widgets.h"

class QSplitter;

namespace spindrift {

class Hints;
class PlotPane;
class TextPane;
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

  TextPane& text() { return *text_; }
  PlotPane& plots() { return *plots_; }

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void fillWith(const Pane* pane);
  void followLab();

  const Lab& lab_;
  TextPane* text_;
  ViewPane* view_;
  Pane* code_;
  Pane* labPane_;
  PlotPane* plots_;
  // Holds the code, or the laboratory in its place.
  QWidget* drawer_;
  const Pane* filling_ = nullptr;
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
