#pragma once

#include <QWidget>

namespace spindrift {

// Looks after what is being typed in a window. Its buttons do not take the focus, so without this a box could
// show one value while a click ran another; and its keys would be taken from an editor.
class Typing : public QObject {
 public:
  explicit Typing(QWidget& window);
  // For a box whose text takes effect when it loses the focus: a click elsewhere, or a shortcut, does that
  // first.
  static void confirmsOnLeaving(QWidget& box);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void confirm();

  QWidget& window_;
};

}  // namespace spindrift
