#pragma once

#include "app/ui/plots/plot_card.h"
#include "app/ui/widgets.h"

namespace spindrift {

// The plots, which share one window of time.
class PlotPane : public Pane {
  Q_OBJECT

 public:
  explicit PlotPane(Player& player);
  void refresh();
  void redrawNow();
  std::vector<PlotPlan> plans() const;
  void setPlans(const std::vector<PlotPlan>& plans);
  std::vector<Figure> figures();

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void openLesson();
  PlotCard* add(const PlotPlan& plan);
  void follow(const SceneLink& link);
  void showAsThird(const PlotPlan& plan);
  void remove(PlotCard* card);
  void setWindow(Span window);
  void refreshSoon();
  void followCursor();

  Player& player_;
  QScrollArea* scroll_;
  QVBoxLayout* column_;
  std::vector<PlotCard*> cards_;
  Span window_;
  int changes_ = 0;
  bool fitted_ = false;
  Frame followed_ = -1;
  QTimer soon_;
};

}  // namespace spindrift
