#include "app/ui/panes/plots/chart.h"

#include <qcustomplot.h>

#include "app/ui/kit/spoken.h"
#include "app/ui/kit/theme.h"
#include "app/ui/kit/widgets.h"
#include "app/ui/panes/plots/summary.h"
#include "lessons/kit/phrase.h"

namespace spindrift {
namespace {

constexpr int tickPadding = 4;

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

class Ticker : public QCPAxisTicker {
 public:
  double keysPerUnit = 1;
  double leastStep = 0;
  // Where a label has no room, it is left out.
  std::function<bool(double tick, const QString& label)> fits = [](double, const QString&) { return true; };

 protected:
  double getTickStep(const QCPRange& keys) override {
    const QCPRange range = keys / keysPerUnit;
    double step = QCPAxisTicker::getTickStep(range);
    // One tick alone gives no scale.
    for (int tries = 0; tries < 4 && std::floor(range.upper / step) <= std::ceil(range.lower / step); ++tries)
      step = cleanMantissa(step / 2);
    digits_ = digitsFor({range.lower, range.upper});
    return keysPerUnit * (leastStep > 0 ? leastStep * std::max(std::floor(step / leastStep), 1.0) : step);
  }

  QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*digits*/) override {
    static const QRegularExpression padding(R"((?<=e)\+0*|(?<=e-)0+)");
    const QString label = withLocalPoint(QString::number(tick / keysPerUnit, 'g', digits_).remove(padding));
    return fits(tick, label) ? label : QString();
  }

 private:
  int digits_ = 6;
};

Ticker& tickerOf(const QCPAxis& axis) {
  return static_cast<Ticker&>(*axis.ticker());
}

void countTicks(QCustomPlot& plot, QSize size) {
  plot.xAxis->ticker()->setTickCount(std::clamp(size.width() / theme::scaled(80), 2, 8));
  plot.yAxis->ticker()->setTickCount(std::clamp(size.height() / theme::scaled(34), 2, 6));
}

// A label that would cross the edge is left out, so there is half a line above and below. Long labels widen
// the left.
QMargins marginsFor(bool sharesAxis) {
  return {theme::scaled(38), theme::scaled(6), 6, theme::scaled(sharesAxis ? 6 : 17)};
}

void styleAxis(QCPAxis* axis) {
  axis->setTicker(QSharedPointer<Ticker>::create());
  axis->setBasePen(Qt::NoPen);
  axis->setTicks(true);
  axis->setTickPen(Qt::NoPen);
  axis->setSubTicks(false);
  axis->setTickLabelPadding(tickPadding);
  axis->setPadding(0);
  axis->setTickLabelFont(theme::font(Face::Words, 10));
  axis->setTickLabelColor(theme::colour(Ink::Muted));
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
  setMinimumHeight(heightNeeded(false));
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
  plot_->axisRect()->setAutoMargins(QCP::msLeft);
  styleAxis(plot_->xAxis);
  styleAxis(plot_->yAxis);
  tickerOf(*plot_->xAxis).fits = [this](double tick, const QString& label) {
    const QSize whole = wholeSize();
    const QCPRange keys = plot_->xAxis->range();
    const QMargins margins = plot_->axisRect()->margins();
    const double x =
        std::lerp(margins.left(), whole.width() - margins.right(), (tick - keys.lower) / keys.size());
    const double half = QFontMetricsF(plot_->xAxis->tickLabelFont()).horizontalAdvance(label) / 2;
    return data_.keyNames.isEmpty() && x + half + 8 < axisName(whole).box.left();
  };
  plot_->xAxis->grid()->setPen(Qt::NoPen);
  new Annotations(plot_, [this](QPainter& painter) { annotate(painter); });
}

// Three plots share what a window lacks of a small laptop's height, as under a browser's bars. Otherwise the
// sliders and presets above them would pay for it.
int Chart::heightNeeded(bool sharesAxis) const {
  constexpr int smallLaptop = 698;
  const int curves = std::clamp(90 - (smallLaptop - window()->height() + 2) / 3, 70, 90);
  return QSize(0, curves).grownBy(marginsFor(sharesAxis)).height();
}

void Chart::setData(ChartData data) {
  data_ = std::move(data);
  setMinimumHeight(heightNeeded(data_.sharesAxis));
  plot_->axisRect()->setMinimumMargins(marginsFor(data_.sharesAxis) | QMargins(data_.leastLeft, 0, 0, 0));
  plot_->axisRect()->setMargins(marginsFor(data_.sharesAxis) | QMargins(plotArea().left(), 0, 0, 0));
  tickerOf(*plot_->xAxis).keysPerUnit = data_.keysPerUnit;
  tickerOf(*plot_->xAxis).leastStep = data_.window && data_.keysPerUnit == 1 ? 1 : 0;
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
  countTicks(*plot_, size);
  QPicture picture;
  QCPPainter recorder(&picture);
  recorder.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching | QCPPainter::pmNonCosmetic);
  plot_->toPainter(&recorder, size.width(), size.height());
  recorder.end();
  painter.drawPicture(0, 0, picture);
  replot();
}

void Chart::replot() {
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

QSize Chart::wholeSize() const {
  return plot_->viewport().size();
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

std::vector<QRectF> Chart::labelBoxes() const {
  const QFontMetricsF metrics(plot_->xAxis->tickLabelFont());
  const QRectF area = plotArea();
  std::vector<QRectF> boxes;
  for (const QCPAxis* axis : {plot_->xAxis, plot_->yAxis})
    for (int i = 0; i < axis->tickVectorLabels().size(); ++i) {
      const QString label = axis->tickVectorLabels()[i];
      const double at = axis->coordToPixel(axis->tickVector()[i]);
      QRectF box(0, 0, metrics.horizontalAdvance(label), metrics.capHeight() + 2);
      box.moveCenter(axis == plot_->xAxis ? QPointF(at, area.bottom() + tickPadding + metrics.height() / 2)
                                          : QPointF(area.left() - tickPadding - box.width() / 2, at));
      if (!label.isEmpty() && axis->tickLabels()) boxes.push_back(box);
    }
  if (!data_.sharesAxis) boxes.push_back(axisName(size()).box);
  for (const Words& mark : markNames()) boxes.push_back(mark.box);
  return boxes;
}

void Chart::resizeEvent(QResizeEvent* /*event*/) {
  plot_->resize(size());
  countTicks(*plot_, size());
}

}  // namespace spindrift
