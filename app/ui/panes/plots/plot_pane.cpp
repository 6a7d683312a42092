#include "app/ui/panes/plots/plot_pane.h"

#include <QMenu>

#include "app/ui/kit/theme.h"

namespace spindrift {
namespace {

constexpr double usualFrames = 480;
constexpr double fewestFrames = 8;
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
  setMinimumSize(theme::scaled(280), 150);
  auto* body = new QWidget;
  column_ = makeLayout<QVBoxLayout>(body, {0, 0, 4, 0}, 3);
  scroll_->setWidget(body);
  auto* menu = new QMenu(add_);
  add_->setMenu(menu);
  auto* footer = makeLayout<QHBoxLayout>(nullptr, {0, 0, 4, 0}, 0);
  footer->addWidget(add_);
  footer->addStretch();
  footer->addWidget(fillButton());
  auto* outer = makeLayout<QVBoxLayout>(this, {13, 8, 4, 5}, 0);
  outer->addWidget(scroll_, 1);
  outer->addLayout(footer);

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
  connect(&player, &Player::linkFollowed, this, &PlotPane::follow);
  connect(&player.desk(), &Desk::plotsChanged, this, &PlotPane::showPlots);
  openLesson();
}

void PlotPane::openLesson() {
  window_ = {0, usualFrames};
  followed_ = -1;
  qDeleteAll(std::exchange(cards_, {}));
  showPlots();
}

// A card whose plot is still wanted stays, with its axes.
void PlotPane::showPlots() {
  std::vector<PlotCard*> old = std::exchange(cards_, {});
  for (PlotCard* card : old) column_->removeWidget(card);
  for (const Plot& plot : player_.work().plots.list) {
    const auto kept = std::ranges::find(old, plot, &PlotCard::plot);
    cards_.push_back(kept == old.end() ? makeCard(plot) : *kept);
    if (kept != old.end()) old.erase(kept);
    // A third plot is there to be looked at.
    column_->addWidget(cards_.back(), cards_.size() > 2 ? 4 : 3);
  }
  for (PlotCard* card : old) {
    // Its menu may be what was clicked.
    card->hide();
    card->deleteLater();
  }
  add_->setEnabled(sizeOf(cards_) < mostPlots);
  refreshSoon();
}

PlotCard* PlotPane::makeCard(const Plot& plot) {
  auto* card = new PlotCard(player_, plot);
  const auto place = [this, card] { return std::ranges::find(cards_, card) - cards_.begin(); };
  connect(card, &PlotCard::windowWanted, this, &PlotPane::setWindow);
  connect(card, &PlotCard::resetWanted, this, [this] {
    followed_ = -1;
    setWindow({0, usualFrames});
  });
  connect(card, &PlotCard::changeWanted, this, [this, place](const Plot& changed) {
    player_.desk().replace(tr("You changed a plot"), Desk::Told::No, [&](Work& work) {
      work.plots.list.at(place()) = changed;
      work.plots.arranged = true;
    });
  });
  connect(card, &PlotCard::removeWanted, this, [this, place] {
    player_.desk().replace(tr("You removed a plot"), Desk::Told::Yes, [&](Work& work) {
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
  QTimer::singleShot(0, cards_.back(), [this, card = cards_.back()] { scroll_->ensureWidgetVisible(card); });
}

void PlotPane::follow(const SceneLink& link) {
  if (!link.restarts) return;
  openLesson();
  fitted_ = link.pauseAt && *link.pauseAt < usualFrames / 2;
  if (fitted_) window_.to = std::max(1.25 * *link.pauseAt, 20.0);
  // A run of a set length is to be seen whole.
  if (link.pauseAt > usualFrames * 0.9) window_.to = std::min(1.08 * *link.pauseAt, mostFramesShown);
}

void PlotPane::setWindow(Span window) {
  if (player_.inside() != nullptr) return;
  const double size = std::clamp(window.size(), fewestFrames, mostFramesShown);
  const double from = std::clamp(window.from, 0.0, std::max(player_.timeline().head() - size / 10, 0.0));
  window_ = {from, from + size};
  fitted_ = false;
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
  if (std::exchange(followed_, frame) == frame) return;
  const double size = window_.size();
  double from = window_.from;
  // A window that was fitted to a link's pause opens out again as the run goes on.
  if (fitted_ && frame > 0.9 * size && size < usualFrames) {
    window_.to = std::min(1.25 * frame, usualFrames);
    return;
  }
  if (frame > window_.to - size / 20) from = frame - size * 0.95;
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
  for (int i = 0; i < sizeOf(cards_); ++i) {
    const bool shares = cards_[i]->againstTime() && i + 1 < sizeOf(cards_) && cards_[i + 1]->againstTime();
    whole = cards_[i]->refresh(window_, {i == 0, shares}) && whole;
  }
  if (!whole)
    player_.clock().wantHistory(static_cast<Frame>(window_.from), static_cast<Frame>(std::ceil(window_.to)));
}

std::vector<Figure> PlotPane::figures() {
  refresh();
  std::vector<Figure> all;
  std::ranges::transform(cards_, std::back_inserter(all), &PlotCard::figure);
  return all;
}

void PlotPane::showEvent(QShowEvent* /*event*/) {
  refresh();
}

}  // namespace spindrift
