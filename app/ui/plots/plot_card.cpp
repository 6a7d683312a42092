#include "app/ui/plots/plot_card.h"

#include <QMenu>
#include <QPainter>

#include "app/ui/theme.h"
#include "app/ui/widgets.h"

namespace spindrift {
namespace {

constexpr int headerHeight = 20;
constexpr int buttonsWidth = 46;

// Never colour alone. Pens wider than a pixel are many times slower to draw.
QPen penFor(Ink ink, std::size_t place) {
  constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
  return {theme::colour(ink), 1, styles[place % styles.size()]};
}

}  // namespace

void addSeriesTo(QMenu& menu, const Lesson& lesson, const std::function<void(const std::string&)>& chosen) {
  const std::array menus{&menu, new QMenu(PlotCard::tr("Parameters"), &menu),
                         new QMenu(PlotCard::tr("Time taken"), &menu)};
  for (const Series& series : seriesOf(lesson)) {
    const QString id = QString::fromStdString(series.id);
    const bool named = series.kind == Series::Kind::Observable && series.label != id;
    QAction* action = menus.at(static_cast<std::size_t>(series.kind))
                          ->addAction(named ? id + '\t' + series.label : series.label);
    action->setObjectName(id);
    QObject::connect(action, &QAction::triggered, &menu, [chosen, id] { chosen(id.toStdString()); });
  }
  menu.addSeparator();
  menu.addMenu(menus[1]);
  menu.addMenu(menus[2]);
}

PlotCard::PlotCard(Player& player, PlotPlan plan)
    : player_(player), plan_(std::move(plan)), series_(seriesOf(player.lesson())), chart_(new Chart) {
  auto* lock = makeIconButton("unlock", "lock",
                              tr("Lock the axes. The wheel zooms, a drag pans, a double click resets."));
  lock->setCheckable(true);
  auto* options = makeIconButton("menu", "options", tr("Change this plot"));
  auto* menu = new QMenu(options);
  options->setMenu(menu);
  options->setPopupMode(QToolButton::InstantPopup);
  auto* header = makeLayout<QHBoxLayout>(nullptr, {}, 2);
  header->addStretch();
  header->addWidget(lock);
  header->addWidget(options);
  auto* column = makeLayout<QVBoxLayout>(this, {}, 0);
  column->addLayout(header);
  column->addWidget(chart_, 1);

  connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu); });
  connect(lock, &QToolButton::toggled, this, [this, lock](bool locked) {
    lock->setIcon(theme::icon(locked ? "lock" : "unlock", theme::colour(locked ? Ink::Height : Ink::Muted)));
    chart_->setLocked(locked);
  });
  connect(chart_, &Chart::lockedByZoom, lock, [lock] { lock->setChecked(true); });
  connect(chart_, &Chart::resetWanted, lock, [lock] { lock->setChecked(false); });
  connect(chart_, &Chart::resetWanted, this, &PlotCard::resetWanted);
  connect(chart_, &Chart::windowWanted, this, &PlotCard::windowWanted);
  connect(chart_, &Chart::clicked, this, [this](int index) {
    if (index >= sizeOf(frames_)) return;
    const Frame frame = frames_[index];
    player_.setPlaying(false);
    player_.seek(frame);
  });
}

void PlotCard::fillMenu(QMenu& menu) {
  menu.clear();
  qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
  if (!isProfile()) {
    addSeriesTo(*menu.addMenu(tr("Also show")), player_.lesson(), [this](const std::string& id) {
      if (std::ranges::count(plan_.series, id) == 0) plan_.series.push_back(id);
      emit planChanged();
    });
    const auto against = [this](const std::string& id) {
      plan_.against = id;
      plan_.title = {};
      emit planChanged();
    };
    QMenu* axes = menu.addMenu(tr("Plot against"));
    axes->addAction(tr("frame"), this, [against] { against({}); });
    addSeriesTo(*axes, player_.lesson(), against);
  }
  menu.addAction(tr("Remove"), this, &PlotCard::removeWanted);
}

QString PlotCard::title() const {
  if (isProfile()) return player_.lesson().profileTitle.text();
  if (!plan_.title.empty()) return plan_.title.text();
  if (plan_.series.front().starts_with("ms.")) return tr("Time");
  if (plan_.series.size() > 1) return {};
  QString name = QString::fromStdString(plan_.series.front()).replace('_', ' ');
  return name.replace(0, 1, name[0].toUpper());
}

bool PlotCard::refresh(Span window, Place place) {
  bool whole = true;
  frames_.clear();
  if (isProfile()) {
    showProfile();
  } else {
    const Timeline& timeline = player_.timeline();
    const auto across = indexOf(series_, plan_.against);
    ChartData shown{.across = across ? series_[*across].label : tr("frame")};
    std::vector<int> columns;
    for (const std::string& id : plan_.series) {
      const Series& series = series_[columns.emplace_back(indexOf(series_, id).value())];
      shown.curves.push_back({series.label, penFor(series.ink, shown.curves.size())});
    }
    // A blow-up that lies ahead would flatten all that leads to it.
    const Frame known = timeline.blowUp() ? player_.frame() : timeline.head();
    const Frame last = std::min(static_cast<Frame>(std::ceil(window.to)), known);
    for (auto frame = static_cast<Frame>(window.from); frame <= last; ++frame) {
      const auto row = timeline.history().row(frame);
      whole = whole && !row.empty();
      if (row.empty()) continue;
      if (frame == player_.frame()) shown.now = sizeOf(frames_);
      frames_.push_back(frame);
      shown.keys << (across ? row[*across] : frame);
      for (int i = 0; i < sizeOf(columns); ++i) shown.curves[i].values << row[columns[i]];
    }
    if (!across) {
      shown.window = window;
      shown.marks = marksIn(window);
      shown.namesMarks = place.first;
      shown.sharesAxis = place.sharesAxis;
    }
    chart_->setData(std::move(shown));
  }
  // The header is repainted only when it has changed.
  const Lesson& lesson = player_.lesson();
  const QString picked =
      lesson.pickName && plan_.series.front() == "height" ? lesson.pickName(player_.state()) : "";
  const QString heading = picked.isEmpty() ? title() : title() + '\n' + picked;
  if (std::exchange(heading_, heading) != heading) update();
  return whole;
}

void PlotCard::showProfile() {
  const Lesson& lesson = player_.lesson();
  ChartData shown{.across = lesson.profileAxis.text(), .curves = {{{}, penFor(Ink::Height, 0)}}};
  for (const Vec2 point : lesson.profile(player_.state())) {
    shown.keys << point.x;
    shown.curves.front().values << point.y;
  }
  chart_->setData(std::move(shown));
}

// A drag of a slider is many changes, and one mark that names where it ended. Actions get a short tick.
std::vector<ChartMark> PlotCard::marksIn(Span window) const {
  constexpr Frame sameDrag = 20;
  const auto events = player_.timeline().events();
  std::vector<ChartMark> marks;
  const TimedEvent* previous = nullptr;
  for (auto it = std::ranges::lower_bound(events, window.from, {}, &TimedEvent::frame);
       it != events.end() && it->frame <= window.to; ++it) {
    const auto* change = std::get_if<Change>(&it->event);
    const auto* before = previous != nullptr ? std::get_if<Change>(&previous->event) : nullptr;
    const bool alike =
        change != nullptr ? before != nullptr && before->parameter == change->parameter : before == nullptr;
    if (previous == nullptr || !alike || it->frame - previous->frame > sameDrag)
      marks.push_back({double(it->frame)});
    previous = &*it;
    if (change == nullptr) continue;
    const Parameter& parameter = player_.lesson().parameters[change->parameter];
    const QString value = parameter.choices.empty()
                              ? shortNumber(change->value)
                              : parameter.choices[nearestInt(change->value)].label.text();
    marks.back().label = (parameter.label.text() + ' ' + value).toLower();
  }
  return marks;
}

void PlotCard::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  QRect room(0, 0, width() - buttonsWidth, headerHeight);
  const auto write = [&](const QString& text, const QColor& colour, int gap) {
    painter.setPen(colour);
    painter.drawText(room, Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
    if (!text.isEmpty()) room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(text) + gap);
  };
  painter.setFont(fontFor(Face::Words, 13, QFont::DemiBold));
  write(heading_.section('\n', 0, 0), theme::colour(Ink::Text), 10);
  painter.setFont(fontFor(Face::Words, 11));
  write(heading_.section('\n', 1), theme::colour(Ink::Muted), 10);
  const std::vector<Curve>& curves = chart_->data().curves;
  for (const Curve& curve : curves) {
    if (room.width() < 30 || (curves.size() == 1 && heading_.startsWith(curve.label, Qt::CaseInsensitive)))
      break;
    painter.setPen(curve.pen);
    painter.drawLine(room.left(), headerHeight / 2, room.left() + 13, headerHeight / 2);
    room.setLeft(room.left() + 18);
    write(curve.label, curve.pen.color(), 9);
  }
}

}  // namespace spindrift
