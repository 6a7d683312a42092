#include "app/ui/kit/typing.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace spindrift {
namespace {

constexpr auto confirming = "confirmsOnLeaving";

QAbstractItemView* tableEditedBy(const QWidget& box) {
  return box.parent() == nullptr ? nullptr : qobject_cast<QAbstractItemView*>(box.parent()->parent());
}

bool scrollsByPages(const QObject* widget) {
  const auto* editor = qobject_cast<const QPlainTextEdit*>(widget);
  return editor != nullptr ? !editor->isReadOnly()
                           : qobject_cast<const QAbstractItemView*>(widget) != nullptr;
}

}  // namespace

Typing::Typing(QWidget& window) : QObject(&window), window_(window) {
  qApp->installEventFilter(this);
}

void Typing::confirmsOnLeaving(QWidget& box) {
  box.setProperty(confirming, true);
}

void Typing::confirm() {
  auto* box = qobject_cast<QLineEdit*>(window_.focusWidget());
  if (box == nullptr) return;
  if (QAbstractItemView* table = tableEditedBy(*box))
    table->setFocus();
  else if (box->isModified() && box->property(confirming).toBool())
    emit box->editingFinished();
}

bool Typing::eventFilter(QObject* watched, QEvent* event) {
  const QEvent::Type type = event->type();
  if (type == QEvent::ShortcutOverride) {
    const int key = static_cast<QKeyEvent*>(event)->key();
    if ((key != Qt::Key_PageDown && key != Qt::Key_PageUp) || !scrollsByPages(watched)) return false;
    event->accept();
    return true;
  }
  const auto* widget = type == QEvent::MouseButtonPress ? qobject_cast<QWidget*>(watched) : nullptr;
  const bool clicksElsewhere =
      widget != nullptr && widget->window() == &window_ && widget != window_.focusWidget();
  const bool leaves = (type == QEvent::Close || type == QEvent::DragEnter) && watched == &window_;
  if (clicksElsewhere || leaves || type == QEvent::Shortcut) confirm();
  return false;
}

}  // namespace spindrift
