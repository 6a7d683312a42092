#include "app/ui/panes/plots/chart.h"

#include <qcustomplot.h>

#include "app/ui/kit/spoken.h"
#include "app/ui/kit/theme.h"
#include "app/ui/kit/widgets.h"
#include "app/ui/panes/plots/summary.h"

namespace spindrift {
namespace {

class Annotations : public QCPLayerable {
 public:
  Annotations(QCustomPlot* plot, std::function<void(QPainter&)> paint)
      : QCPLayerable(plot, "axes"), paint_(std::move(paint)) {}

 protected:
  void applyDefaultAntialiasingHint(QCPPainter* painter) const override { painter->setAntialiasing(true); }
  void draw(QCPPainter* painter) override { paint_(*painter); }

 private:
  std::function<void(QPainter&)> paint_;
};

// As many as tell two ticks on this axis apart.
int digitsFor(Span axis) {
  const double size = std::max(std::abs(axis.from), std::abs(axis.to));
  return std::clamp(static_cast<int>(std::ceil(std::log10(size / axis.size()))) + 3, 6, 15);
}

// One tick alone gives no scale.
class Ticker : public QCPAxisTicker {
 protected:
  double getTickStep(const QCPRange& range) override {
    double step = QCPAxisTicker::getTickStep(range);
    for (int tries = 0; tries < 4 && std::floor(range.upper / step) <= std::ceil(range.lower / step); ++tries)
      step = cleanMantissa(step / 2);
    digits_ = digitsFor({range.lower, range.upper});
    return step;
  }
  QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*digits*/) override {
    static const QRegularExpression padding(R"((?<=e)\+0*|(?<=e-)0+)");
    return withLocalPoint(QString::number(tick, 'g', digits_).remove(padding));
  }

 private:
  int digits_ = 6;
};

void styleAxis(QCPAxis* axis, int ticks) {
  axis->setTicker(QSharedPointer<Ticker>::create());
  axis->setBasePen(Qt::NoPen);
  axis->setTicks(true);
  axis->setTickPen(Qt::NoPen);
  axis->setSubTicks(false);
  axis->setTickLabelPadding(4);
  axis->setTickLabelFont(theme::font(Face::Words, 10));
  axis->setTickLabelColor(theme::colour(Ink::Muted));
  axis->ticker()->setTickCount(ticks);
  axis->grid()->setPen(QPen(theme::colour(theme::Surface::Border), 0));
  axis->grid()->setZeroLinePen(QPen(theme::colour(Ink::Faint), 0));
}

void widen(std::optional<Span>& span, const QVector<double>& values) {
  for (const double value : values)
    if (std::isfinite(value))
      span = span ? Span{std::min(span->from, value), std::max(span->to, value)} : Span{value, value};
}

void fit(QCPAxis* axis, const std::optional<Span>& data) {
  if (!data) return;
  const Span span = axisFor(*data, {axis->range().lower, axis->range().upper});
  axis->setRange(span.from, span.to);
}

}  // namespace

Span axisFor(Span data, Span current) {
  const double largest = std::max(std::abs(data.from), std::abs(data.to));
  // Less than this is round-off in every model.
  if (largest < 1e-15) return {-1, 1};
  // Round-off on a constant must not look like a signal, and a wide swing is best seen from zero.
  if (data.size() < 1e-5 * largest || data.size() > 0.4 * largest)
    data = {std::min(data.from, 0.0), std::max(data.to, 0.0)};
  if (current.from <= data.from && current.to >= data.to + 0.02 * data.size() &&
      data.size() > 0.6 * current.size())
    return current;
  const double margin = 0.12 * data.size();
  return {data.from - (data.from == 0 ? margin / 3 : margin), data.to + margin};
}

Chart::Chart() : plot_(new QCustomPlot(this)) {
  setObjectName("chart");
  setMouseTracking(true);
  setMinimumHeight(theme::scaled(48));
  setFocusPolicy(Qt::TabFocus);
  setAccessibleName(tr("Plot"));
  describeWith(*this, [this] { return QString(readout() + ' ' + summaryOf(data_)).trimmed(); });
  plot_->setAttribute(Qt::WA_TransparentForMouseEvents);
  plot_->setAttribute(Qt::WA_OpaquePaintEvent);
  plot_->setFocusPolicy(Qt::NoFocus);
  if (theme::projecting()) plot_->setPlottingHint(QCP::phFastPolylines);
  plot_->setBackground(theme::colour(theme::Surface::Card));
  // One paint buffer rather than three.
  plot_->layer("overlay")->setMode(QCPLayer::lmLogical);
  plot_->axisRect()->setAutoMargins(QCP::msNone);
  styleAxis(plot_->xAxis, 4);
  styleAxis(plot_->yAxis, 3);
  plot_->xAxis->grid()->setPen(Qt::NoPen);
  new Annotations(plot_, [this](QPainter& painter) { annotate(painter); });
}

void Chart::setData(ChartData data) {
  data_ = std::move(data);
  plot_->xAxis->setTickLabels(!data_.sharesAxis);
  fillCurves();
  std::optional<Span> keys;
  std::optional<Span> values;
  widen(keys, data_.keys);
  for (const Curve& curve : data_.curves)
    if (!curve.secondary) widen(values, curve.values);
  const double most = values ? 12 * std::max(std::abs(values->from), std::abs(values->to)) : 0;
  for (const Curve& curve : data_.curves) {
    if (!curve.secondary) continue;
    widen(keys, curve.keys);
    widen(values, curve.values);
  }
  // A run that stays at rest has no scale of its own.
  if (most > 1e-9) values = {std::max(values->from, -most), std::min(values->to, most)};
  if (data_.window)
    plot_->xAxis->ticker()->setTickCount(std::clamp(static_cast<int>(data_.window->size()), 1, 4));
  if (data_.window)
    plot_->xAxis->setRange(data_.window->from, data_.window->to);
  else if (!locked_)
    fit(plot_->xAxis, keys);
  if (!locked_) fit(plot_->yAxis, values);
  replot();
}

// Graphs thin out dense data, but only curves may double back.
void Chart::fillCurves() {
  const auto keysOf = [this](const Curve& curve) {
    return curve.keys.isEmpty() && !curve.secondary ? data_.keys : curve.keys;
  };
  const bool graphs = std::ranges::all_of(
      data_.curves, [&](const Curve& curve) { return std::ranges::is_sorted(keysOf(curve)); });
  if (plot_->plottableCount() != sizeOf(data_.curves) || graphs != (plot_->graphCount() > 0)) {
    plot_->clearPlottables();
    for (int i = 0; i < sizeOf(data_.curves); ++i) {
      if (graphs)
        plot_->addGraph();
      else
        new QCPCurve(plot_->xAxis, plot_->yAxis);
    }
  }
  for (int i = 0; i < sizeOf(data_.curves); ++i) {
    const Curve& curve = data_.curves[i];
    const auto dots = curve.dotted
                          ? QCPScatterStyle(QCPScatterStyle::ssDisc, curve.values.size() > 100 ? 3 : 7)
                          : QCPScatterStyle();
    plot_->plottable(i)->setPen(curve.pen);
    if (graphs) {
      QCPGraph* graph = plot_->graph(i);
      // Thinning makes a smooth line look stepped, so it waits until there is a need.
      graph->setAdaptiveSampling(curve.values.size() > 3 * qsizetype{width()});
      graph->setScatterStyle(dots);
      graph->setLineStyle(curve.dotted ? QCPGraph::lsNone : QCPGraph::lsLine);
      graph->setData(keysOf(curve), curve.values, true);
    } else {
      auto* path = qobject_cast<QCPCurve*>(plot_->plottable(i));
      path->setScatterStyle(dots);
      path->setLineStyle(curve.dotted ? QCPCurve::lsNone : QCPCurve::lsLine);
      path->setData(keysOf(curve), curve.values);
    }
  }
}

void Chart::paintOn(QPainter& painter, QSize size) {
  hover_.reset();
  keyed_.reset();
  QPicture picture;
  QCPPainter recorder(&picture);
  recorder.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching | QCPPainter::pmNonCosmetic);
  plot_->toPainter(&recorder, size.width(), size.height());
  recorder.end();
  painter.drawPicture(0, 0, picture);
  replot();
}

void Chart::replot() {
  // A label that would cross the edge is left out, so there is half a line above and below.
  plot_->axisRect()->setMargins({theme::scaled(48 + 7 * (valueDigits() - 6)), theme::scaled(7), 8,
                                 theme::scaled(data_.sharesAxis ? 7 : 17)});
  plot_->replot(QCustomPlot::rpQueuedRefresh);
}

void Chart::redrawNow() {
  plot_->replot(QCustomPlot::rpImmediateRefresh);
}

Span Chart::valueRange() const {
  return {plot_->yAxis->range().lower, plot_->yAxis->range().upper};
}

int Chart::valueDigits() const {
  return digitsFor(valueRange());
}

QStringList Chart::valueLabels() const {
  return plot_->yAxis->tickVectorLabels();
}

double Chart::xOf(double key) const {
  return plot_->xAxis->coordToPixel(key);
}

double Chart::yOf(double value) const {
  return plot_->yAxis->coordToPixel(value);
}

double Chart::keyAt(double x) const {
  return plot_->xAxis->pixelToCoord(x);
}

QRect Chart::plotArea() const {
  return plot_->axisRect()->rect();
}

void Chart::moveAxes(QPointF from, QPointF to) {
  plot_->yAxis->moveRange(plot_->yAxis->pixelToCoord(from.y()) - plot_->yAxis->pixelToCoord(to.y()));
  if (!data_.window) plot_->xAxis->moveRange(keyAt(from.x()) - keyAt(to.x()));
}

void Chart::scaleAxes(double factor, QPointF about, bool valuesOnly) {
  const auto scale = [factor](QCPAxis& axis, double centre) {
    // Any closer, and there would be only round-off to see.
    if (factor > 1 || axis.range().size() > 1e-9 * std::abs(centre)) axis.scaleRange(factor, centre);
  };
  scale(*plot_->yAxis, plot_->yAxis->pixelToCoord(about.y()));
  if (!valuesOnly) scale(*plot_->xAxis, keyAt(about.x()));
}

void Chart::setLocked(bool locked) {
  locked_ = locked;
  setData(data_);
}

void Chart::paintMarks(QPainter& painter, const QRect& area) const {
  double free = area.left();
  painter.setPen(QPen(theme::colour(Ink::Spring), 0, Qt::DotLine));
  for (const ChartMark& mark : data_.marks) {
    const double x = std::round(xOf(mark.at));
    if (x < area.left() || x > area.right()) continue;
    painter.drawLine(QLineF(x, mark.label.isEmpty() ? area.bottom() - 6 : area.top(), x, area.bottom()));
    const double wide = painter.fontMetrics().horizontalAdvance(mark.label);
    const double left = std::min(x + 4, area.right() - wide);
    if (mark.label.isEmpty() || !data_.namesMarks || left < free) continue;
    painter.fillRect(QRectF(left - 1, area.top() - 2, wide + 2, theme::scaled(13)),
                     theme::colour(theme::Surface::Card));
    painter.drawText(QPointF(left, area.top() + theme::scaled(8)), mark.label);
    free = left + wide + 6;
  }
}

void Chart::paintAxisName(QPainter& painter, const QRect& area) const {
  const int wide = painter.fontMetrics().horizontalAdvance(data_.across) + 8;
  const QRect name(area.right() + 7 - wide, area.bottom() + 3, wide + 2, theme::scaled(15));
  // Wide enough to cover a tick's label whole, rather than half.
  int covered = name.left();
  for (const double tick : plot_->xAxis->tickVector())
    if (xOf(tick) + theme::scaled(14) > name.left())
      covered = std::min(covered, static_cast<int>(xOf(tick)) - theme::scaled(18));
  painter.fillRect(QRect(QPoint(covered, name.top()), name.bottomRight()),
                   theme::colour(theme::Surface::Card));
  painter.setPen(theme::colour(Ink::Muted));
  painter.drawText(name, Qt::AlignCenter, data_.across);
}

void Chart::paintCursors(QPainter& painter, const QRect& area) const {
  for (int i = 0; i < sizeOf(data_.cursors); ++i) {
    const double x = xOf(data_.cursors[i]);
    if (x < area.left() - 1 || x > area.right() + 1) continue;
    const QRectF tag(x - theme::scaled(6), area.bottom() - theme::scaled(12), theme::scaled(12),
                     theme::scaled(13));
    painter.setPen(QPen(theme::colour(Ink::Potential), 0));
    painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
    painter.fillRect(tag, theme::colour(Ink::Potential));
    painter.setPen(theme::colour(theme::Surface::Card));
    painter.drawText(tag, Qt::AlignCenter, QChar('A' + i));
  }
}

void Chart::annotate(QPainter& painter) const {
  const QRect area = plotArea();
  painter.setFont(theme::font(Face::Words, 10));
  if (!data_.sharesAxis) paintAxisName(painter, area);
  paintCursors(painter, area);

  const auto point = [&](int index, const QColor& line) {
    const double x = xOf(data_.keys[index]);
    painter.setPen(QPen(line, 0));
    if (data_.window) painter.drawLine(QLineF(std::round(x), area.top(), std::round(x), area.bottom()));
    painter.setPen(Qt::NoPen);
    for (const Curve& curve : data_.curves) {
      if (curve.secondary) continue;
      const QPointF at(x, yOf(curve.values[index]));
      painter.setBrush(curve.pen.color());
      if (std::isfinite(at.x() + at.y()) && QRectF(area).adjusted(-2, -2, 2, 2).contains(at))
        painter.drawEllipse(at, 2.6 * theme::textScale(), 2.6 * theme::textScale());
    }
  };
  if (data_.now) point(*data_.now, theme::colour(Ink::Muted));
  paintMarks(painter, area);
  if (const auto index = pointedAt()) {
    point(*index, theme::colour(Ink::Faint));
    painter.setFont(theme::font(Face::Numbers, 11));
    // On the side away from the pointer.
    QRect strip(area.left(), height() - theme::scaled(16),
                painter.fontMetrics().horizontalAdvance(readout()) + 10, theme::scaled(16));
    if (xOf(data_.keys[*index]) < area.center().x() || strip.right() > width()) strip.moveRight(width() - 1);
    painter.fillRect(strip, theme::colour(theme::Surface::Raised));
    painter.setPen(theme::colour(Ink::Text));
    painter.drawText(strip, Qt::AlignCenter, readout());
  }
}

void Chart::resizeEvent(QResizeEvent* /*event*/) {
  plot_->resize(size());
  plot_->yAxis->ticker()->setTickCount(std::clamp(height() / theme::scaled(34), 2, 6));
}

}  // namespace spindrift
