#include "app/gl/labels.h"

#include <QFontDatabase>
#include <QPainter>

namespace spindrift {
namespace {

constexpr double margin = 3;

QString familyOr(const QString& wanted, QFontDatabase::SystemFont fallback) {
  return QFontDatabase::hasFamily(wanted) ? wanted : QFontDatabase::systemFont(fallback).family();
}

}  // namespace

QFont fontFor(Face face, int pixelSize, QFont::Weight weight) {
  static const QString words = familyOr("Inter", QFontDatabase::GeneralFont);
  static const QString numbers = familyOr("JetBrains Mono", QFontDatabase::FixedFont);
  QFont font(face == Face::Words ? words : numbers);
  font.setPixelSize(pixelSize);
  font.setWeight(weight);
  font.setHintingPreference(QFont::PreferVerticalHinting);
  // No ligatures in code: a learner must see the <= that is there.
  font.setStyleStrategy(QFont::StyleStrategy(QFont::NoSubpixelAntialias |
                                             (face == Face::Numbers ? QFont::PreferNoShaping : 0)));
  return font;
}

void paintLabels(QPainter& painter, const Scene& scene, QSizeF size) {
  const double zoom = size.width() / scene.size.x;
  painter.save();
  painter.setRenderHint(QPainter::Antialiasing);
  painter.scale(zoom, zoom);
  const QFont words = fontFor(Face::Words, 12);
  const QFont numbers = fontFor(Face::Numbers, 11);
  for (const Label& label : scene.labels) {
    painter.setFont(label.face == Face::Words ? words : numbers);
    const double width = QFontMetricsF(painter.font()).horizontalAdvance(label.text);
    double left = label.position.x - width * static_cast<int>(label.align) / 2;
    // A scene cannot know how long its words are, so those that would cross its edge slide back in.
    if (label.position.x >= 0 && label.position.x <= scene.size.x)
      left = std::max(std::min(left, scene.size.x - width - margin), margin);
    const QPointF start(left, scene.size.y - label.position.y + 4);
    if (label.backed) {
      painter.setPen(Qt::NoPen);
      painter.setBrush(QColor(9, 11, 16, 205));
      painter.drawRoundedRect(QRectF(start.x() - 3, start.y() - 11, width + 6, 14), 3, 3);
    }
    painter.setPen(colourOf(label.ink, Shade::Dark));
    painter.drawText(start, label.text);
  }
  painter.restore();
}

}  // namespace spindrift
