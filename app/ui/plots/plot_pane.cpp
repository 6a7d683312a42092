#include "app/ui/plots/plot_pane.h"

#include <QMenu>

#include "app/ui/theme.h"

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
    : Pane("plotPane", tr("Plots")), player_(player), scroll_(makeScrollArea()) {
  setProperty("role", "card");
  setMinimumSize(theme::scaled(280), 150);
  auto* body = new QWidget;
  column_ = makeLayout<QVBoxLayout>(body, {0, 0, 4, 0}, 3);
  scroll_->setWidget(body);
  auto* addButton = makeButton(tr("+  Plot a variable"), "addPlot", "link");
  auto* menu = new QMenu(addButton);
  addButton->setMenu(menu);
  auto* footer = makeLayout<QHBoxLayout>(nullptr, {0, 0, 4, 0}, 0);
  footer->addWidget(addButton);
  footer->addStretch();
  footer->addWidget(fillButton());
  auto* outer = makeLayout<QVBoxLayout>(this, {13, 8, 4, 5}, 0);
  outer->addWidget(scroll_, 1);
  outer->addLayout(footer);

  connect(menu, &QMenu::aboutToShow, this, [this, menu] {
    menu->clear();
    qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    const auto chosen = [this](const std::string& id) {
      PlotCard* card = add({{}, {id}});
      QTimer::singleShot(0, card, [this, card] { scroll_->ensureWidgetVisible(card); });
    };
    addSeriesTo(*menu, player_.lesson(), chosen);
    if (player_.lesson().profile)
      menu->addAction(player_.lesson().profileTitle.text(), this,
                      [chosen] { chosen(std::string(profileSeries)); });
  });
  soon_.setSingleShot(true);
  connect(&soon_, &QTimer::timeout, this, &PlotPane::refresh);
  connect(&player, &Player::lessonOpened, this, &PlotPane::openLesson);
  connect(&player, &Player::stateChanged, this, &PlotPane::refreshSoon);
  connect(&player, &Player::historyChanged, this, &PlotPane::refreshSoon);
  connect(&player, &Player::linkFollowed, this, &PlotPane::follow);
  openLesson();
}

void PlotPane::openLesson() {
  window_ = {0, usualFrames};
  followed_ = -1;
  setPlans(player_.lesson().plots);
}

void PlotPane::setPlans(const std::vector<PlotPlan>& plans) {
  qDeleteAll(std::exchange(cards_, {}));
  for (const PlotPlan& plan : plans) add(plan);
}

PlotCard* PlotPane::add(const PlotPlan& plan) {
  auto* card = cards_.emplace_back(new PlotCard(player_, plan));
  // A third plot is there to be looked at.
  column_->addWidget(card, cards_.size() > 2 ? 4 : 3);
  connect(card, &PlotCard::windowWanted, this, &PlotPane::setWindow);
  connect(card, &PlotCard::resetWanted, this, [this] {
    followed_ = -1;
    setWindow({0, usualFrames});
  });
  connect(card, &PlotCard::planChanged, this, [this, card] {
    refresh();
    card->update();
  });
  connect(card, &PlotCard::removeWanted, this, [this, card] { remove(card); });
  refreshSoon();
  return card;
}

void PlotPane::follow(const SceneLink& link) {
  if (link.restarts) {
    openLesson();
    fitted_ = link.pauseAt && *link.pauseAt < usualFrames / 2;
    if (fitted_) window_.to = std::max(1.25 * *link.pauseAt, 20.0);
    // A run of a set length is to be seen whole.
    if (link.pauseAt > usualFrames * 0.9) window_.to = std::min(1.08 * *link.pauseAt, mostFramesShown);
  }
  if (link.plot) showAsThird(*link.plot);
}

void PlotPane::showAsThird(const PlotPlan& plan) {
  while (cards_.size() > 2) remove(cards_.back());
  const auto same = [&](const PlotCard* card) {
    return card->plan().series == plan.series && card->plan().against == plan.against;
  };
  if (std::ranges::none_of(cards_, same)) add(plan);
}

void PlotPane::remove(PlotCard* card) {
  std::erase(cards_, card);
  card->hide();
  card->deleteLater();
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
    soon_.start(player_.playing() ? redrawMs : 0);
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
    player_.wantHistory(static_cast<Frame>(window_.from), static_cast<Frame>(std::ceil(window_.to)));
}

std::vector<PlotPlan> PlotPane::plans() const {
  std::vector<PlotPlan> all;
  std::ranges::transform(cards_, std::back_inserter(all), &PlotCard::plan);
  return all;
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
