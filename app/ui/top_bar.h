#pragma once

#include "app/ui/widgets.h"
#include "lessons/lesson.h"

namespace spindrift {

// Where one is in the course, and the ways onward.
class TopBar : public QFrame {
  Q_OBJECT

 public:
  TopBar();
  // Null for the contents.
  void showPlace(const Lesson* lesson);

 signals:
  void contentsWanted();
  void lessonWanted(const spindrift::Lesson* lesson);
  void turnWanted(int pages);
  void themeWanted();
  void keysWanted();

 private:
  void buildDots(const Lesson& lesson);

  QLabel* name_;
  QPushButton* contents_;
  QLabel* place_;
  QHBoxLayout* dots_;
  QPushButton* previous_;
  QPushButton* next_;
};

}  // namespace spindrift
