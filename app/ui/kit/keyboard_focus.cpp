#include "app/ui/kit/keyboard_focus.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>

#include "app/ui/kit/theme.h"
#include "app/ui/kit/widgets.h"

namespace spindrift {
namespace {

constexpr int ringWidth = 2;

void addWidgetsOf(const QLayout& layout, QWidgetList& widgets) {
  for (int i = 0; i < layout.count(); ++i) {
    if (QWidget* widget = layout.itemAt(i)->widget()) widgets << widget;
    if (const QLayout* inner = layout.itemAt(i)->layout()) addWidgetsOf(*inner, widgets);
  }
}

// Those of its layout, and then the others by their places.
QWidgetList childrenInOrder(const QWidget& widget) {
  QWidgetList laidOut;
  if (widget.layout() != nullptr) addWidgetsOf(*widget.layout(), laidOut);
  QWidgetList others = widget.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
  others.removeIf([&](QWidget* child) { return laidOut.contains(child); });
  std::ranges::stable_sort(others, {},
                           [](const QWidget* child) { return std::pair(child->y(), child->x()); });
  return laidOut + others;
}

// Visits all that shows, each before what it holds.
void walk(QWidget& widget, const std::function<void(QWidget&)>& visit) {
  visit(widget);
  for (QWidget* child : childrenInOrder(widget))
    if (child->isVisible() && !child->isWindow()) walk(*child, visit);
}

// Qt takes all but one of a row of exclusive buttons out of the order, and leaves those to the arrows.
bool isStop(const QWidget& widget) {
  const bool takesTab = (widget.focusPolicy() & Qt::TabFocus) != 0 || widget.inherits("QPushButton");
  return takesTab && widget.isEnabled() && widget.focusProxy() == nullptr;
}

const QWidget* paneOf(const QWidget* widget) {
  while (widget != nullptr && dynamic_cast<const Pane*>(widget) == nullptr) widget = widget->parentWidget();
  return widget;
}

void scrollTo(const QWidget& widget) {
  constexpr int margin = 24;
  for (QWidget* at = widget.parentWidget(); at != nullptr; at = at->parentWidget()) {
    const auto* area = qobject_cast<QAbstractScrollArea*>(at);
    if (area == nullptr || !area->viewport()->isAncestorOf(&widget)) continue;
    const int top = widget.mapTo(area->viewport(), QPoint()).y() - margin;
    const int beyond = top + widget.height() + 2 * margin - area->viewport()->height();
    area->verticalScrollBar()->setValue(area->verticalScrollBar()->value() +
                                        std::min(top, std::max(beyond, 0)));
  }
}

}  // namespace

std::vector<QWidget*> tabStopsIn(QWidget& widget) {
  std::vector<QWidget*> stops;
  walk(widget, [&](QWidget& one) {
    if (isStop(one)) stops.push_back(&one);
  });
  return stops;
}

KeyboardFocus::KeyboardFocus(QWidget* window) : QWidget(window) {
  setObjectName("focusRing");
  setAttribute(Qt::WA_TransparentForMouseEvents);
  hide();
  qApp->installEventFilter(this);
}

void KeyboardFocus::goToNextStop(bool forwards) {
  // The place may be no stop itself, as a page that has just been turned to is not.
  std::vector<QWidget*> places;
  walk(*window(), [&](QWidget& one) {
    if (isStop(one) || &one == last_) places.push_back(&one);
  });
  if (places.empty()) return;
  if (!forwards) std::ranges::reverse(places);
  const auto here = std::ranges::find(places, last_.get());
  goTo(here == places.end() || here + 1 == places.end() ? places.front() : here[1], forwards);
}

void KeyboardFocus::goToNextPane(bool forwards) {
  // The bars between the panes count as panes.
  std::vector<QWidget*> firsts;
  int here = -1;
  walk(*window(), [&](QWidget& one) {
    if (isStop(one) && (firsts.empty() || paneOf(firsts.back()) != paneOf(&one))) firsts.push_back(&one);
    if (&one == last_) here = sizeOf(firsts) - 1;
  });
  if (!firsts.empty())
    goTo(firsts[(std::max(here, 0) + (forwards ? 1 : sizeOf(firsts) - 1)) % firsts.size()], true);
}

void KeyboardFocus::goTo(QWidget* stop, bool forwards) {
  ringed_ = true;
  stop->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
  scrollTo(*stop);
  follow();
}

bool KeyboardFocus::takeKey(QWidget& widget, int key) {
  auto* button = qobject_cast<QAbstractButton*>(&widget);
  if (button == nullptr || button->window() != window()) return false;
  // Qt's own arrows would mark the next of a row of choices without choosing it.
  if (key >= Qt::Key_Left && key <= Qt::Key_Down) {
    goToNextStop(key == Qt::Key_Right || key == Qt::Key_Down);
    return true;
  }
  // Space plays and pauses, and only push buttons answer to Enter by themselves.
  if (!button->inherits("QToolButton") || (key != Qt::Key_Return && key != Qt::Key_Enter)) return false;
  button->click();
  return true;
}

bool KeyboardFocus::eventFilter(QObject* watched, QEvent* event) {
  auto* widget = watched->isWidgetType() ? static_cast<QWidget*>(watched) : nullptr;
  if (widget == nullptr || widget == this) return false;
  switch (event->type()) {
    case QEvent::KeyPress:
      return takeKey(*widget, static_cast<QKeyEvent*>(event)->key());
    case QEvent::MouseButtonPress:
      ringed_ = false;
      break;
    case QEvent::FocusIn:
      if (widget->window() == window()) last_ = widget;
      break;
    case QEvent::FocusOut:
    case QEvent::Move:
    case QEvent::Resize:
    case QEvent::Hide:
      break;
    default:
      return false;
  }
  if ((ringed_ || isVisible()) && !std::exchange(following_, true))
    QMetaObject::invokeMethod(this, &KeyboardFocus::follow, Qt::QueuedConnection);
  return false;
}

void KeyboardFocus::follow() {
  following_ = false;
  if (!ringed_ || !last_ || !last_->hasFocus() || !isStop(*last_)) return hide();
  QRect shown = last_->rect().translated(last_->mapTo(window(), QPoint()));
  for (const QWidget* at = last_->parentWidget(); at != nullptr; at = at->parentWidget())
    shown &= at->rect().translated(at->mapTo(window(), QPoint()));
  if (shown.isEmpty()) return hide();
  setGeometry(shown + QMargins(1, 1, 1, 1) * (ringWidth + 1));
  // So that a picture which moves inside it does not have it painted again.
  setMask(QRegion(rect()) - rect().marginsRemoved(QMargins(1, 1, 1, 1) * (ringWidth + 3)));
  show();
  raise();
}

void KeyboardFocus::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(theme::colour(Ink::Text), ringWidth));
  painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);
}

}  // namespace spindrift
