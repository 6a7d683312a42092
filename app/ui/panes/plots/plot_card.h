#pragma once

#include <QLayout>
#include "app/session/player.h"
#include "app/ui/panes/plots/titled_chart.h"
#include "lessons/kit/series.h"

class QMenu;
class QToolButton;

namespace spindrift {

// Lists everything that a page can plot, and offers to take a formula.
void addSeriesTo(QMenu& menu, const Page& page, const std::function<void(const std::string&)>& chosen);

// One plot, with its title, legend, lock and menu.
class PlotCard : public QWidget {
  Q_OBJECT

 public:
  // Stacked plots say some things once: the first names the changes, and the last the frames.
  struct Place {
    bool first = true;
    bool sharesAxis = false;
    int left = 0;
  };

  // One that is `fixed` cannot be removed, or plotted against anything but time.
  PlotCard(Player& player, const Plot& plot, bool fixed);
  const Plot& plot() const { return plot_; }
  // False if the history lacked some of the frames.
  bool refresh(Span window, Place place);
  TitledChart figure() const;
  // The same, made anew in the theme that is in force.
  TitledChart freshFigure(Span window) const;
  int headingHigh() const { return headingHeight() + layout()->spacing(); }
  int heightNeeded(bool sharesAxis) const { return headingHigh() + chart_->heightNeeded(sharesAxis); }
  int left() const { return chart_->plotArea().left(); }
  // The frame, or inside one the stop, that the pointer is on.
  std::optional<int> pointedPlace() const;
  void echo(std::optional<int> place);
  bool countsRounds() const { return againstTime() && player_.inside() != nullptr; }
  bool againstTime() const { return !isProfile() && plan_.against.empty(); }

 signals:
  void windowWanted(spindrift::Span window);
  void pointed();
  void headingResized();
  void resetWanted();
  void changeWanted(const spindrift::Plot& plot);
  void removeWanted();
  void savingWanted();
  void copyWanted();

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  bool isProfile() const { return plan_.series.front() == profileSeries; }
  QString title() const;
  int headingWidth() const;
  void fitHeading();
  void fillMenu(QMenu& menu);
  void goTo(int place);

  Player& player_;
  Plot plot_;
  PlotPlan plan_;
  bool fixed_;
  Chart* chart_;

  std::vector<int> places_;
  // The title, what is picked, and then the legend.
  QStringList heading_;
};

}  // namespace spindrift
