#include "app/ui/panes/plots/titled_chart.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

#include "app/ui/kit/theme.h"
#include "lessons/kit/phrase.h"

namespace spindrift {
namespace {

constexpr int margin = 16;

QSize figureSize() {
  return QSize(760, 240) * theme::textScale();
}

QRect captionBox(const std::vector<TitledChart>& figures, const QString& caption) {
  const QRect room(margin, margin + sizeOf(figures) * figureSize().height(), figureSize().width(), 0);
  return room.adjusted(
      0, 0, 0,
      QFontMetrics(theme::font(Face::Words, 11)).boundingRect(room, Qt::TextWordWrap, caption).height() + 4);
}

QSize sheetSize(const std::vector<TitledChart>& figures, const QString& caption) {
  return {figureSize().width() + 2 * margin, captionBox(figures, caption).bottom() + margin};
}

// A lone curve needs no entry if it is named as the plot is, or is a total of nothing else in sight.
std::vector<Curve> legendOf(const TitledChart& figure) {
  std::vector<Curve> curves = figure.chart.curves;
  const auto mainCurves = std::ranges::count(curves, false, &Curve::secondary);
  if (mainCurves == 1 && (figure.title.startsWith(curves.front().label, Qt::CaseInsensitive) ||
                          curves.front().label == Phrase("total").text()))
    curves.erase(curves.begin());
  return curves;
}

// Long enough to show a whole pattern of dashes.
int sampleLength() {
  return theme::scaled(theme::projecting() ? 28 : 19);
}

int widthOfLegend(const std::vector<Curve>& curves) {
  int wide = 0;
  for (const Curve& curve : curves)
    wide += sampleLength() + QFontMetrics(theme::font(Face::Words, 11)).horizontalAdvance(curve.label) + 6;
  return wide;
}

QFont headingFont() {
  return theme::font(Face::Words, 13, QFont::DemiBold);
}

void paintSheet(QPainter& painter, const std::vector<TitledChart>& figures, const QString& caption) {
  painter.fillRect(QRect({}, sheetSize(figures, caption)), theme::colour(theme::Surface::Card));
  painter.setFont(theme::font(Face::Words, 11));
  painter.setPen(theme::colour(Ink::Muted));
  painter.drawText(captionBox(figures, caption), Qt::TextWordWrap, caption);
  painter.translate(margin, margin);
  for (const TitledChart& figure : figures) {
    paintHeading(painter, {0, 0, figureSize().width(), headingHeight()}, figure);
    ChartData data = figure.chart;
    data.sharesAxis = false;
    data.now.reset();
    // Without the room that the window keeps for frames to come.
    if (data.window && data.keys.size() > 1) data.window->to = std::min(data.window->to, data.keys.back());
    Chart chart;
    chart.setData(std::move(data));
    painter.translate(0, headingHeight());
    chart.paintOn(painter, figureSize() - QSize(0, headingHeight() + 12));
    painter.translate(0, figureSize().height() - headingHeight());
  }
}

}  // namespace

int headingHeight() {
  return theme::scaled(18);
}

int headingHeightFor(const TitledChart& figure, int width) {
  const bool fits = figure.title.isEmpty() || QFontMetrics(headingFont()).horizontalAdvance(figure.title) +
                                                      widthOfLegend(legendOf(figure)) + 3 <=
                                                  width;
  return headingHeight() + (fits ? 0 : theme::scaled(12));
}

// What does not fit beside the title is left out in turn: the note, and then letters of the legend.
void paintHeading(QPainter& painter, QRect room, const TitledChart& figure) {
  const QFontMetrics metrics(theme::font(Face::Words, 11));
  const std::vector<Curve> curves = legendOf(figure);
  // Beneath the card's buttons there is more room.
  const QRect below(room.left(), room.bottom() - theme::scaled(12), room.width() + theme::scaled(46),
                    theme::scaled(13));
  const bool twoRows = room.height() > headingHeight();
  room.setHeight(headingHeight());
  const auto write = [&](const QString& text, const QColor& colour, int gap) {
    painter.setPen(colour);
    painter.drawText(room, Qt::AlignVCenter, text);
    if (!text.isEmpty())
      room.setLeft(room.left() + QFontMetrics(painter.font()).horizontalAdvance(text) + gap);
  };
  painter.setFont(headingFont());
  write(QFontMetrics(painter.font()).elidedText(figure.title, Qt::ElideRight, room.width()),
        theme::colour(Ink::Text), 9);
  painter.setFont(theme::font(Face::Words, 11));
  const int sample = sampleLength();
  const int legend = widthOfLegend(curves);
  if (figure.warns || (twoRows ? 0 : legend) + metrics.horizontalAdvance(figure.note) + 9 <= room.width())
    write(figure.note, theme::colour(figure.warns ? Ink::Divergence : Ink::Muted), 9);
  if (twoRows) room = below;
  const double share = std::min(double(room.width() + 6) / std::max(legend, 1), 1.0);
  for (const Curve& curve : curves) {
    const int wide = sample + metrics.horizontalAdvance(curve.label) + 6;
    const QString label = metrics.elidedText(curve.label, Qt::ElideRight, int(share * wide) - sample - 4);
    if (label.size() < 3 && label != curve.label) continue;
    painter.setPen(curve.dotted ? QPen(curve.pen.color(), 6, Qt::SolidLine, Qt::RoundCap) : curve.pen);
    const int inset = curve.dotted ? 5 : 0;
    painter.drawLine(room.left() + inset, room.center().y() + 1, room.left() + sample - 4 - inset,
                     room.center().y() + 1);
    room.setLeft(room.left() + sample);
    write(label, curve.pen.color(), 6);
  }
}

QImage imageOf(const std::vector<TitledChart>& figures, const QString& caption) {
  QImage image(2 * sheetSize(figures, caption), QImage::Format_RGB32);
  QPainter painter(&image);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.scale(2, 2);
  paintSheet(painter, figures, caption);
  painter.end();
  return image;
}

QByteArray pdfOf(const std::vector<TitledChart>& figures, const QString& caption) {
  QBuffer file;
  file.open(QIODevice::WriteOnly);
  QPdfWriter pdf(&file);
  pdf.setCreator("Spindrift");
  pdf.setResolution(96);
  pdf.setPageSize(
      QPageSize(QSizeF(sheetSize(figures, caption)) * 0.75, QPageSize::Point, {}, QPageSize::ExactMatch));
  pdf.setPageMargins({});
  QPainter painter(&pdf);
  paintSheet(painter, figures, caption);
  painter.end();
  return file.data();
}

}  // namespace spindrift
