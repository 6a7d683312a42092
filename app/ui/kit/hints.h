#pragma once

#include "app/ui/kit/widgets.h"

namespace spindrift {

// Short notes for a first visit, one at a time beside what they describe. A dismissed one stays away.
class Hints : public QFrame {
  Q_OBJECT

 public:
  struct Hint {
    QWidget* about;
    QString text;
  };

  Hints(QWidget* page, std::vector<Hint> hints);
  void offer();

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  void dismissUpTo(int count);
  void place();

  std::vector<Hint> hints_;
  int dismissed_;
  QLabel* text_;
  QLabel* count_;
};

}  // namespace spindrift
