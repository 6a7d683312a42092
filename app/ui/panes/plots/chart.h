#pragma once

#include <QPen>
#include <QWidget>
#include <optional>

class QCustomPlot;

namespace spindrift {

struct Span {
  double from = 0;
  double to = 1;
  double size() const { return to - from; }
  bool operator==(const Span&) const = default;
};

struct Curve {
  QString label;
  QPen pen;
  // NaN makes a gap.
  QVector<double> values;
  // Where it has keys of its own.
  QVector<double> keys;
  // For comparison: it is not read out, and may leave the chart rather than flatten the others.
  bool secondary = false;
  bool dotted = false;
};

struct ChartMark {
  double at = 0;
  QString label;
};

struct ChartData {
  QString across;
  QVector<double> keys;
  std::vector<Curve> curves;
  // Set for a chart against time, whose keys are frames. Others range over their keys.
  std::optional<Span> window;
  // How many keys make one of the unit in which they are written.
  double keysPerUnit = 1;
  // Where keys are not read as numbers, their names.
  QStringList keyNames;
  // The index of the present.
  std::optional<int> now;
  std::vector<ChartMark> marks;
  // Lettered from A, and draggable.
  std::vector<double> cursors;
  bool namesMarks = true;
  // The chart below has the same keys, and labels them for both.
  bool sharesAxis = false;
  // So that it lines up with others, its curves begin no farther left than this.
  int leastLeft = 0;
};

// The only user of QCustomPlot, whose header is slow to compile.
class Chart : public QWidget {
  Q_OBJECT

 public:
  Chart();
  int heightNeeded(bool sharesAxis) const;
  void setData(ChartData data);
  const ChartData& data() const { return data_; }
  Span valueRange() const;
  QStringList valueLabels() const;
  // The index under the pointer, or the one that the arrow keys have gone to.
  std::optional<int> pointedAt() const;
  // Reads out this index while the pointer is on another chart.
  void echo(std::optional<int> index);
  // What is written beside the cursor.
  QString readout() const;
  QRect plotArea() const;
  // Where the ticks, the axis and the marks are named.
  std::vector<QRectF> labelBoxes() const;
  // The place of a key, in this widget.
  double xOf(double key) const;

  // At this size, without the pointer's readout.
  void paintOn(QPainter& painter, QSize size);

  // Otherwise that waits for the event loop.
  void redrawNow();

  // Locked axes no longer follow the data.
  void setLocked(bool locked);

 signals:
  void pointed();
  void clicked(int index);
  void cursorDragged(int cursor, double key);
  void windowWanted(spindrift::Span window);
  void lockedByZoom();
  void resetWanted();

 protected:
  void resizeEvent(QResizeEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void focusOutEvent(QFocusEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void leaveEvent(QEvent* event) override;

 private:
  struct Words {
    QString text;
    QRectF box;
    QColor colour;
  };

  void fillCurves();
  void replot();
  int valueDigits() const;
  // Its own, or that of the sheet which it is being painted on.
  QSize wholeSize() const;
  double yOf(double value) const;
  double keyAt(double x) const;
  void moveAxes(QPointF from, QPointF to);
  void scaleAxes(double factor, QPointF about, bool valuesOnly);
  void zoom(double factor, QPointF about, bool valuesOnly);
  std::optional<int> readAt() const;
  std::optional<int> indexAt(QPointF position) const;
  std::optional<int> cursorAt(QPointF position) const;
  void paintCursors(QPainter& painter, const QRect& area) const;
  void annotate(QPainter& painter) const;
  Words axisName(QSize whole) const;
  std::vector<Words> markNames() const;
  // The key, and then each curve's name and value.
  std::vector<Words> readings(int index) const;
  void paintReadings(QPainter& painter, int index) const;
  void paintMarks(QPainter& painter, const QRect& area) const;

  QCustomPlot* plot_;
  ChartData data_;
  bool locked_ = false;
  std::optional<QPointF> hover_;
  // The point that the arrow keys have gone to.
  std::optional<int> keyed_;
  std::optional<int> echoed_;
  std::optional<QPointF> held_;
  std::optional<int> heldCursor_;
  bool dragged_ = false;
};

// The axis for values that lie in `data`: `current` while that still suits, so that it rarely moves.
Span axisFor(Span data, Span current);

}  // namespace spindrift
