#pragma once

#include <QEvent>
#include <QWidget>

namespace spindrift {

// A pointer that the keyboard moves over a view, which is sent the events of a mouse. So all that a mouse can
// do there, the keys can.
class KeyPointer : public QObject {
  Q_OBJECT

 public:
  explicit KeyPointer(QWidget& view);
  // While the keyboard has brought the focus to the view, or is being used there.
  bool shown() const { return shown_; }
  void paint(QPainter& painter) const;
  static QString instructions();

 signals:
  void changed();

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  bool takeKey(const QKeyEvent& key);
  void takeArrow(const QKeyEvent& key, QPointF way);
  void hold(bool down, Qt::KeyboardModifiers modifiers = {});
  QPointF place() const;
  void send(QEvent::Type type, QPointF at, Qt::MouseButton button, Qt::MouseButtons held,
            Qt::KeyboardModifiers modifiers = {});

  QWidget& view_;
  // As a share of the view.
  QPointF share_{0.5, 0.5};
  bool shown_ = false;
  bool down_ = false;
};

}  // namespace spindrift
