#pragma once

#include <QTimer>

#include "app/ui/kit/widgets.h"

namespace spindrift {

// A message along the top of the window, which stops nothing. Good news goes away by itself.
class Notice : public QFrame {
  Q_OBJECT

 public:
  explicit Notice(QWidget* window);
  void tell(const QString& text);
  // Of something that has gone, with a button that brings it back.
  void offerUndo(const QString& text);
  void withdrawUndo();
  // Stays until it is closed.
  void explain(const QString& text);
  void warn(const QString& text);
  // Tells `done`, or warns of what the action throws. False if it did.
  bool attempt(const QString& done, const std::function<void()>& action);

 signals:
  void undoWanted();

 private:
  void present(const QString& text, const char* role, bool undoable = false);

  QLabel* text_;
  QPushButton* undo_;
  QTimer fade_;
};

}  // namespace spindrift
