#include "app/ui/plots/plot_card.h"

#include <QMenu>
#include <QPainter>

#include "app/ui/plots/plot_data.h"
#include "app/ui/theme.h"
#include "app/ui/widgets.h"

namespace spindrift {
namespace {

constexpr int headerHeight = 20;
constexpr int buttonsWidth = 46;

}  // namespace

void addSeriesTo(QMenu& menu, const Lesson& lesson, const std::function<void(const std::string&)>& chosen) {
  const std::array menus{&menu, new QMenu(PlotCard::tr("Parameters"), &menu),
                         new QMenu(PlotCard::tr("Time taken"), &menu)};
  for (const Series& series : seriesOf(lesson)) {
    if (const auto index = indexOf(lesson.parameters, series.id); index && lesson.parameters[*index].formula)
      continue;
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
    : player_(player), plan_(std::move(plan)), chart_(new Chart) {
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
    if (index < sizeOf(places_)) goTo(places_[index]);
  });
}

void PlotCard::goTo(int place) {
  if (player_.inside() == nullptr || !againstTime()) {
    player_.setPlaying(false);
    return player_.seek(place);
  }
  const auto stops = player_.inside()->walk().stops();
  if (place > 0 && place <= sizeOf(stops)) player_.goInside({stops[place - 1].phase, stops[place - 1].round});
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
  PlotData shown = plotData(player_, plan_, window);
  shown.chart.namesMarks = place.first;
  shown.chart.sharesAxis = place.sharesAxis;
  places_ = std::move(shown.places);

  const Lesson& lesson = player_.lesson();
  const std::string& first = plan_.series.front();
  QStringList heading{title(), lesson.pickName && first == "height" ? lesson.pickName(player_.state()) : ""};
  const QString caveat = lesson.caveat && first == "energy" ? lesson.caveat(player_.state()) : "";
  if (!caveat.isEmpty()) heading[1] = tr("ledger does not apply");
  for (const Curve& curve : shown.chart.curves) heading << curve.label;
  chart_->setData(std::move(shown.chart));
  // The header is repainted only when it has changed.
  if (std::exchange(heading_, heading) != heading) {
    setToolTip(caveat);
    update();
  }
  return shown.whole;
}

// What does not fit beside the title is left out in turn: what is picked, the gaps, and then letters.
void PlotCard::paintEvent(QPaintEvent* /*event*/) {
  if (heading_.isEmpty()) return;
  QPainter painter(this);
  const QFont large = fontFor(Face::Words, 13, QFont::DemiBold);
  const QFontMetrics metrics(fontFor(Face::Words, 11));
  std::vector<Curve> curves = chart_->data().curves;
  const auto mainCurves = std::ranges::count(curves, false, &Curve::secondary);
  if (mainCurves == 1 && heading_[0].startsWith(curves.front().label, Qt::CaseInsensitive))
    curves.erase(curves.begin());
  QRect room(0, 0, width() - buttonsWidth, headerHeight);
  const auto write = [&](const QString& text, const QColor& colour, int gap) {
    painter.setPen(colour);
    painter.drawText(room, Qt::AlignVCenter, text);
    if (!text.isEmpty()) room.setLeft(room.left() + painter.fontMetrics().horizontalAdvance(text) + gap);
  };
  painter.setFont(large);
  write(painter.fontMetrics().elidedText(heading_[0], Qt::ElideRight, room.width()), theme::colour(Ink::Text),
        9);
  painter.setFont(fontFor(Face::Words, 11));
  constexpr int sample = 15;
  int legend = 0;
  for (const Curve& curve : curves) legend += sample + metrics.horizontalAdvance(curve.label) + 6;
  const bool warns = !toolTip().isEmpty();
  if (warns || legend + metrics.horizontalAdvance(heading_[1]) + 9 <= room.width())
    write(heading_[1], theme::colour(warns ? Ink::Divergence : Ink::Muted), 9);
  const double share = std::min(double(room.width() + 6) / std::max(legend, 1), 1.0);
  for (const Curve& curve : curves) {
    const int wide = sample + metrics.horizontalAdvance(curve.label) + 6;
    const QString label = metrics.elidedText(curve.label, Qt::ElideRight, int(share * wide) - sample - 4);
    if (label.size() < 3 && label != curve.label) continue;
    painter.setPen(curve.pen);
    painter.drawLine(room.left(), headerHeight / 2, room.left() + sample - 4, headerHeight / 2);
    room.setLeft(room.left() + sample);
    write(label, curve.pen.color(), 6);
  }
}

}  // namespace spindrift
