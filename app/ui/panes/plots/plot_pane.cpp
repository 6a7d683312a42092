#include "app/ui/panes/plots/plot_pane.h"

#include <QMenu>

#include <QDeadlineTimer>
#include <QScrollBar>
#include "app/ui/kit/theme.h"
#include "app/ui/kit/tools.h"

namespace spindrift {
namespace {

constexpr double usualFrames = 480;
constexpr double fewestFrames = 8;
constexpr double firstFrames = 16;
constexpr double mostFramesShown = 14400;
// While playing, plots are redrawn less often than the view: they scroll slowly and cost as much.
constexpr int changesPerRedraw = 3;
constexpr int redrawMs = 45;

}  // namespace

PlotPane::PlotPane(Player& player)
    : Pane("plotPane", tr("Plots")),
      player_(player),
      scroll_(makeScrollArea()),
      add_(makeButton(tr("+  Plot a variable"), "addPlot", "link")) {
  setProperty("role", "card");
  setMinimumWidth(theme::scaled(280));
  auto* body = new QWidget;
  grid_ = makeLayout<QGridLayout>(body, {0, 0, 2, 0}, 0);
  grid_->setHorizontalSpacing(14);
  scroll_->setWidget(body);
  auto* menu = new QMenu(add_);
  add_->setMenu(menu);
  auto* outer = makeLayout<QVBoxLayout>(this, {10, 5, 2, 2}, 0);
  outer->addWidget(scroll_, 1);
  outer->addLayout(makeFooter());

  connect(menu, &QMenu::aboutToShow, this, [this, menu] {
    menu->clear();
    qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    addSeriesTo(*menu, player_.page(), [this](const std::string& id) { add(id); });
    if (player_.lesson().profile)
      menu->addAction(player_.lesson().profileTitle.text(), this,
                      [this] { add(std::string(profileSeries)); });
  });
  soon_.setSingleShot(true);
  connect(&soon_, &QTimer::timeout, this, &PlotPane::refresh);
  connect(&player, &Player::lessonOpened, this, &PlotPane::openLesson);
  connect(&player, &Player::stateChanged, this, &PlotPane::refreshSoon);
  connect(&player, &Player::historyChanged, this, &PlotPane::refreshSoon);
  connect(&player.workspace(), &Workspace::unitChanged, this, &PlotPane::refreshSoon);
  connect(&player.workspace(), &Workspace::toolsChanged, this, &QWidget::updateGeometry);
  connect(&player, &Player::linkFollowed, this, &PlotPane::follow);
  connect(&player.desk(), &Desk::plotsChanged, this, &PlotPane::showPlots);
  openLesson();
}

QLayout* PlotPane::makeFooter() {
  auto* pin = makeButton(tr("Pin"), "pin", "link");
  auto* compare = makeButton(tr("Compare"), "compare", "link");
  auto* lab = makeButton(tr("Lab"), "lab", "link");
  pin->setToolTip(tr("Keep this run as a ghost, then change something (G)"));
  lab->setToolTip(tr("Probes, cursors, tables, spectra and sweeps"));
  const auto explain = [this, compare] {
    compare->setToolTip(
        tr("Run a ghost without this lesson's idea: %1").arg(player_.lesson().without.label.text()));
  };
  explain();
  connect(&player_, &Player::lessonOpened, this, explain);
  connect(pin, &QPushButton::clicked, &player_.comparison(), &Comparison::pin);
  connect(compare, &QPushButton::clicked, &player_.comparison(), &Comparison::compareWithout);
  connect(lab, &QPushButton::clicked, this, [this] {
    player_.lab().open(player_.lab().tool ? std::nullopt : std::optional(LabTool::Measure));
  });
  showWith(player_.workspace(), Tool::Plotting, {add_});
  showWith(player_.workspace(), Tool::Ghosts, {pin, compare});
  showWith(player_.workspace(), Tool::Lab, {lab});
  auto* footer = makeLayout<QHBoxLayout>(nullptr, {0, 0, 6, 0}, 2);
  footer->addWidget(add_);
  footer->addStretch();
  for (QPushButton* button : {pin, compare, lab}) footer->addWidget(button);
  return footer;
}

void PlotPane::openLesson() {
  left_ = 0;
  growsFrom_ = firstFrames;
  window_ = {0, firstFrames};
  followed_ = -1;
  qDeleteAll(std::exchange(cards_, {}));
  showPlots();
}

// A card whose plot is still wanted stays, with its axes.
void PlotPane::showPlots() {
  std::vector<PlotCard*> old = std::exchange(cards_, {});
  for (PlotCard* card : old) grid_->removeWidget(card);
  for (const Plot& plot : player_.work().plots.list) {
    const auto kept = std::ranges::find(old, plot, &PlotCard::plot);
    cards_.push_back(kept == old.end() ? makeCard(plot, sizeOf(cards_) < fixedPlots) : *kept);
    if (kept != old.end()) old.erase(kept);
  }
  for (PlotCard* card : old) {
    // Its menu may be what was clicked.
    card->hide();
    card->deleteLater();
  }
  add_->setEnabled(sizeOf(cards_) < mostPlots);
  placeCards();
  updateGeometry();
}

bool PlotPane::sharesAxis(int card) const {
  return cards_[card]->againstTime() && card + 1 < sizeOf(cards_) && cards_[card + 1]->againstTime();
}

int PlotPane::heightOfStack(int cards) const {
  int high = 0;
  for (int i = 0; i < std::min(cards, sizeOf(cards_)); ++i)
    high += cards_[i]->heightNeeded(sharesAxis(i) && i + 1 < cards);
  return high;
}

QSize PlotPane::sizeHint() const {
  const int around = layout()->totalMinimumSize().height() - scroll_->minimumSizeHint().height();
  return {minimumWidth(), around + heightOfStack(3)};
}

// Side by side, where there is more width than height for them.
void PlotPane::placeCards() {
  const bool stacks = heightOfStack(sizeOf(cards_)) <= scroll_->height();
  columns_ = stacks ? 1 : std::clamp(width() / theme::scaled(270), 1, 2);
  for (int row = 0; row < grid_->rowCount(); ++row) grid_->setRowStretch(row, 0);
  grid_->setColumnStretch(1, 0);
  for (int i = 0; i < sizeOf(cards_); ++i) {
    grid_->removeWidget(cards_[i]);
    grid_->addWidget(cards_[i], i / columns_, i % columns_);
    grid_->setRowStretch(i / columns_, 1);
    grid_->setColumnStretch(i % columns_, 1);
  }
  refreshSoon();
}

void PlotPane::resizeEvent(QResizeEvent* /*event*/) {
  placeCards();
}

void PlotPane::shareCursor() {
  const auto pointed =
      std::ranges::find_if(cards_, [](const PlotCard* card) { return card->pointedPlace().has_value(); });
  for (PlotCard* card : cards_)
    card->echo(pointed != cards_.end() && card->countsRounds() == (*pointed)->countsRounds()
                   ? (*pointed)->pointedPlace()
                   : std::nullopt);
}

PlotCard* PlotPane::makeCard(const Plot& plot, bool fixed) {
  auto* card = new PlotCard(player_, plot, fixed);
  const auto place = [this, card] { return std::ranges::find(cards_, card) - cards_.begin(); };
  const auto onPaper = [this, card] {
    const theme::Paper onWhite;
    return card->freshFigure(window_);
  };
  connect(card, &PlotCard::savingWanted, this, [this, onPaper] { emit savingWanted(onPaper()); });
  connect(card, &PlotCard::copyWanted, this, [this, onPaper] { emit copyWanted(onPaper()); });
  connect(card, &PlotCard::windowWanted, this, &PlotPane::setWindow);
  connect(card, &PlotCard::resetWanted, this, [this] {
    followed_ = -1;
    growsFrom_ = firstFrames;
    window_ = {0, firstFrames};
    refresh();
  });
  connect(card, &PlotCard::headingResized, this, &QWidget::updateGeometry);
  connect(card, &PlotCard::pointed, this, &PlotPane::shareCursor);
  connect(card, &PlotCard::changeWanted, this, [this, place](const Plot& changed) {
    player_.desk().replace(tr("You changed a plot"), Desk::Told::No, [&](Work& work) {
      work.plots.list.at(place()) = changed;
      work.plots.arranged = true;
    });
  });
  connect(card, &PlotCard::removeWanted, this, [this, place, fixed] {
    player_.desk().replace(tr("You removed a plot"), Desk::Told::Yes, [&](Work& work) {
      if (fixed)
        work.plots.list.at(place()) = {player_.lesson().plots.at(place()).series};
      else
        work.plots.list.erase(work.plots.list.begin() + place());
      work.plots.arranged = true;
    });
  });
  return card;
}

void PlotPane::add(const std::string& id) {
  player_.desk().change([&](Work& work) {
    work.plots.list.push_back({.series = {id}, .own = true});
    work.plots.arranged = true;
  });
  // Once the pane has grown, and the card has its place.
  connect(scroll_->verticalScrollBar(), &QScrollBar::rangeChanged, cards_.back(),
          [bar = scroll_->verticalScrollBar(), until = QDeadlineTimer(500)](int, int end) {
            if (!until.hasExpired()) bar->setValue(end);
          });
  scroll_->verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
}

void PlotPane::follow(const SceneLink& link) {
  if (!link.restarts) return;
  openLesson();
  // A run of a set length is to be seen whole.
  if (link.pauseAt) growsFrom_ = std::clamp(1.04 * *link.pauseAt, firstFrames, mostFramesShown);
}

void PlotPane::setWindow(Span window) {
  if (player_.inside() != nullptr) return;
  const double size = std::clamp(window.size(), fewestFrames, mostFramesShown);
  const double from = std::clamp(window.from, 0.0, std::max(player_.timeline().head() - size / 10, 0.0));
  window_ = {from, from + size};
  growsFrom_.reset();
  refresh();
}

void PlotPane::refreshSoon() {
  if (!isVisible() || window()->isMinimized()) return;
  if (++changes_ == changesPerRedraw)
    soon_.start(0);
  else if (!soon_.isActive())
    soon_.start(player_.clock().playing() ? redrawMs : 0);
}

// The window keeps up with a cursor that moves, but may be dragged away from one that does not.
void PlotPane::followCursor() {
  const Frame frame = player_.frame();
  if (growsFrom_) {
    double least = *growsFrom_;
    if (player_.lab().tool == LabTool::Measure)
      least = std::max(least, std::min(1.1 * std::ranges::max(player_.work().cursors), usualFrames));
    const Frame known = player_.timeline().blowUp() ? frame : player_.timeline().head();
    const double size = std::max(std::min(1.04 * known, usualFrames), least);
    window_.from = std::min(window_.from, std::max(known - size * 0.97, 0.0));
    window_.to = window_.from + size;
  }
  if (std::exchange(followed_, frame) == frame) return;
  const double size = window_.size();
  double from = window_.from;
  if (frame > window_.to - size * 0.03) from = frame - size * 0.97;
  if (frame < window_.from) from = std::max(frame - size / 2, 0.0);
  window_ = {from, from + size};
}

void PlotPane::redrawNow() {
  refresh();
  for (Chart* chart : findChildren<Chart*>()) chart->redrawNow();
}

void PlotPane::refresh() {
  changes_ = 0;
  followCursor();
  bool whole = true;
  for (int i = 0; i < sizeOf(cards_); ++i)
    whole = cards_[i]->refresh(window_, {i == 0, columns_ == 1 && sharesAxis(i), left_}) && whole;
  const int left = left_;
  for (const PlotCard* card : cards_) left_ = std::max(left_, card->left());
  if (left_ != left) soon_.start(0);
  shareCursor();
  if (!whole)
    player_.clock().wantHistory(static_cast<Frame>(window_.from), static_cast<Frame>(std::ceil(window_.to)));
}

std::vector<TitledChart> PlotPane::figures() {
  followCursor();
  std::vector<TitledChart> all;
  all.reserve(cards_.size());
  for (const PlotCard* card : cards_) all.push_back(card->freshFigure(window_));
  if (!all.empty()) all.front().chart.namesMarks = true;
  return all;
}

void PlotPane::showEvent(QShowEvent* /*event*/) {
  refresh();
}

}  // namespace spindrift
