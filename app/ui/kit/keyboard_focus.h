#pragma once

#include <QPointer>
#include <QWidget>

namespace spindrift {

// The controls that Tab stops at, in the order in which they stand. Qt's own order is that in which they were
// made, and panes make theirs anew for each lesson.
std::vector<QWidget*> tabStopsIn(QWidget& widget);

// Moves a window's focus by the keyboard, and draws a ring round it until the pointer is used again.
class KeyboardFocus : public QWidget {
 public:
  explicit KeyboardFocus(QWidget* window);
  void goToNextStop(bool forwards);
  void goToNextPane(bool forwards);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  void goTo(QWidget* stop, bool forwards);
  bool takeKey(QWidget& widget, int key);
  void follow();

  // Where the focus is, or was before a field gave it up.
  QPointer<QWidget> last_;
  bool ringed_ = false;
  bool following_ = false;
};

}  // namespace spindrift
