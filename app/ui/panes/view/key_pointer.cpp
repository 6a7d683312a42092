#include "app/ui/panes/view/key_pointer.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QPainter>

#include "app/ui/kit/theme.h"

namespace spindrift {
namespace {

QPointF wayOf(int key) {
  switch (key) {
    case Qt::Key_Left:
      return {-1, 0};
    case Qt::Key_Right:
      return {1, 0};
    case Qt::Key_Up:
      return {0, -1};
    case Qt::Key_Down:
      return {0, 1};
    default:
      return {};
  }
}

}  // namespace

KeyPointer::KeyPointer(QWidget& view) : QObject(&view), view_(view) {
  view.setFocusPolicy(Qt::StrongFocus);
  view.installEventFilter(this);
}

QString KeyPointer::instructions() {
  return tr("Arrows point  ·  Enter clicks  ·  Shift+Enter picks  ·  H holds");
}

QPointF KeyPointer::place() const {
  return {share_.x() * view_.width(), share_.y() * view_.height()};
}

void KeyPointer::send(QEvent::Type type, QPointF at, Qt::MouseButton button, Qt::MouseButtons held,
                      Qt::KeyboardModifiers modifiers) {
  QMouseEvent event(type, at, view_.mapToGlobal(at), button, held, modifiers);
  // Past the filters, which would take it for the mouse.
  static_cast<QObject&>(view_).event(&event);
}

void KeyPointer::hold(bool down, Qt::KeyboardModifiers modifiers) {
  if (std::exchange(down_, down) == down) return;
  send(down ? QEvent::MouseButtonPress : QEvent::MouseButtonRelease, place(), Qt::LeftButton,
       down ? Qt::LeftButton : Qt::NoButton, modifiers);
}

void KeyPointer::takeArrow(const QKeyEvent& key, QPointF way) {
  const QPointF step = way * (key.modifiers().testFlag(Qt::ShiftModifier) ? 2 : 12);
  if (key.modifiers().testFlag(Qt::AltModifier)) {
    const QPoint turn(0, -QWheelEvent::DefaultDeltasPerStep * static_cast<int>(way.y()));
    QWheelEvent wheel(place(), view_.mapToGlobal(place()), {}, turn, {}, {}, Qt::NoScrollPhase, false);
    static_cast<QObject&>(view_).event(&wheel);
  } else if (key.modifiers().testFlag(Qt::ControlModifier)) {
    hold(false);
    send(QEvent::MouseButtonPress, place(), Qt::RightButton, Qt::RightButton);
    send(QEvent::MouseMove, place() + step, Qt::NoButton, Qt::RightButton);
    send(QEvent::MouseButtonRelease, place() + step, Qt::RightButton, Qt::NoButton);
  } else {
    share_ = {std::clamp(share_.x() + step.x() / view_.width(), 0.0, 1.0),
              std::clamp(share_.y() + step.y() / view_.height(), 0.0, 1.0)};
    send(QEvent::MouseMove, place(), Qt::NoButton, down_ ? Qt::LeftButton : Qt::NoButton);
  }
}

bool KeyPointer::takeKey(const QKeyEvent& key) {
  const bool pressed = key.type() == QEvent::KeyPress;
  if (const QPointF way = wayOf(key.key()); !way.isNull()) {
    if (pressed) takeArrow(key, way);
  } else if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) {
    if (!key.isAutoRepeat()) hold(pressed, key.modifiers());
  } else if (key.key() == Qt::Key_H) {
    // For those who cannot hold two keys at once.
    if (pressed && !key.isAutoRepeat()) hold(!down_);
  } else {
    return false;
  }
  shown_ = true;
  emit changed();
  return true;
}

bool KeyPointer::eventFilter(QObject* /*watched*/, QEvent* event) {
  const QEvent::Type type = event->type();
  if (type == QEvent::KeyPress || type == QEvent::KeyRelease) return takeKey(*static_cast<QKeyEvent*>(event));
  if (type != QEvent::FocusIn && type != QEvent::FocusOut && type != QEvent::MouseButtonPress) return false;
  hold(false);
  if (shown_ && type == QEvent::FocusOut) {
    QEvent leave(QEvent::Leave);
    QCoreApplication::sendEvent(&view_, &leave);
  }
  const auto reason =
      type == QEvent::FocusIn ? static_cast<QFocusEvent*>(event)->reason() : Qt::NoFocusReason;
  shown_ = reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
  emit changed();
  return false;
}

void KeyPointer::paint(QPainter& painter) const {
  if (!shown_) return;
  const double radius = theme::scaled(7);
  // Light on dark, so that it shows on any scene.
  for (const QPen& pen : {QPen(QColor(9, 11, 16), 4), QPen(Qt::white, 1.6)}) {
    painter.setPen(pen);
    painter.setBrush(down_ ? QBrush(Qt::white) : QBrush());
    painter.drawEllipse(place(), radius, radius);
    for (const int key : {Qt::Key_Left, Qt::Key_Right, Qt::Key_Up, Qt::Key_Down})
      painter.drawLine(place() + wayOf(key) * radius, place() + wayOf(key) * 2 * radius);
  }
}

}  // namespace spindrift
