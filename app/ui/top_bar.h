#pragma once

#include "app/ui/widgets.h"
#include "lessons/pages/page.h"

namespace spindrift {

// Where one is in the course, and the ways onward.
class TopBar : public QFrame {
  Q_OBJECT

 public:
  TopBar(QMenu& file, QMenu& exports);
  // Null for the contents.
  void showPlace(const Page* page);

 signals:
  void contentsWanted();
  void lessonWanted(const spindrift::Lesson* lesson);
  void found(const spindrift::Lesson* lesson, const QString& words);
  void turnWanted(int pages);
  void themeWanted();
  void keysWanted();

 private:
  void buildDots(const Lesson& lesson);

  QLabel* name_;
  QPushButton* contents_;
  QLabel* place_;
  QHBoxLayout* dots_;
  QPushButton* export_;
  QPushButton* previous_;
  QPushButton* next_;
};

}  // namespace spindrift
