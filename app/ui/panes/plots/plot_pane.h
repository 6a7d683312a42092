#pragma once

#include "app/ui/kit/widgets.h"
#include "app/ui/panes/plots/plot_card.h"

namespace spindrift {

// The plots, which share one window of time.
class PlotPane : public Pane {
  Q_OBJECT

 public:
  explicit PlotPane(Player& player);
  void refresh();
  void redrawNow();
  std::vector<Figure> figures();

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void openLesson();
  void showPlots();
  PlotCard* makeCard(const Plot& plot);
  void add(const std::string& id);
  void follow(const SceneLink& link);
  void setWindow(Span window);
  void refreshSoon();
  void followCursor();

  Player& player_;
  QScrollArea* scroll_;
  QPushButton* add_;
  QVBoxLayout* column_;
  std::vector<PlotCard*> cards_;
  Span window_;
  int changes_ = 0;
  bool fitted_ = false;
  Frame followed_ = -1;
  QTimer soon_;
};

}  // namespace spindrift
