#include "app/ui/contents/lesson_card.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

#include "app/ui/theme.h"
#include "lessons/sources.h"

namespace spindrift {
namespace {

constexpr int wordsHeight = 74;

}  // namespace

LessonCard::LessonCard(const Lesson& lesson, int number) : lesson_(lesson), number_(number) {
  setObjectName(QString::fromStdString(lesson.id));
  setText(titleOf(lesson));
  setCursor(Qt::PointingHandCursor);
  setFocusPolicy(Qt::TabFocus);
  setAttribute(Qt::WA_Hover);
}

void LessonCard::setPicture(const QImage& picture) {
  picture_ = picture;
  update();
}

void LessonCard::setSolved(int solved, int exercises) {
  solved_ = solved == 0 ? QString() : QString("✓ %1/%2").arg(solved).arg(exercises);
  setAccessibleDescription(solved_);
  update();
}

int LessonCard::heightForWidth(int width) const {
  return width * pictureSize.height() / pictureSize.width() + wordsHeight;
}

void LessonCard::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  QPainterPath outline;
  outline.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 9, 9);
  painter.fillPath(outline, theme::colour(theme::Surface::Card));

  const QRect top(0, 0, width(), height() - wordsHeight);
  const QSize pixels = top.size() * devicePixelRatioF();
  if (hasPicture() && fitted_.size() != pixels)
    fitted_ = picture_.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
  painter.setClipPath(outline);
  painter.fillRect(top, QColor(9, 11, 16));
  painter.drawImage(top, fitted_);
  painter.setClipping(false);
  painter.strokePath(
      outline, theme::colour(underMouse() || hasFocus() ? theme::Surface::Accent : theme::Surface::Border));

  if (!solved_.isEmpty()) {
    const QRect badge(width() - 60, 8, 52, 20);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colourOf(Ink::Pull, Shade::Dark));
    painter.drawRoundedRect(badge, 10, 10);
    painter.setPen(QColor(9, 11, 16));
    painter.setFont(fontFor(Face::Words, 11, QFont::DemiBold));
    painter.drawText(badge, Qt::AlignCenter, solved_);
  }

  QRect line(11, top.height() + 8, width() - 22, 20);
  const QString number = QString::number(number_);
  painter.setFont(fontFor(Face::Words, 13, QFont::DemiBold));
  painter.setPen(theme::colour(theme::Surface::Accent));
  painter.drawText(line, Qt::AlignVCenter, number);
  const QRect title = line.adjusted(painter.fontMetrics().horizontalAdvance(number) + 7, 0, 0, 0);
  painter.setPen(theme::colour(Ink::Text));
  painter.drawText(title, Qt::AlignVCenter,
                   painter.fontMetrics().elidedText(text(), Qt::ElideRight, title.width()));
  painter.setFont(fontFor(Face::Words, 12));
  painter.setPen(theme::colour(Ink::Muted));
  painter.drawText(line.adjusted(0, 22, 0, 44), Qt::TextWordWrap, lesson_.summary.text());
}

void LessonCard::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) return click();
  QAbstractButton::keyPressEvent(event);
}

}  // namespace spindrift
