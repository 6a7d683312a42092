#pragma once

#include "app/ui/kit/widgets.h"
#include "lessons/course/pages/page.h"

namespace spindrift {

class SearchBox;

// Where one is in the course, and the ways onward.
class TopBar : public QFrame {
  Q_OBJECT

 public:
  TopBar(QMenu& file, QMenu& exports, QMenu& view);
  // Null for the contents.
  void showPlace(const Page* page);

 signals:
  void contentsWanted();
  void lessonWanted(const spindrift::Lesson* lesson);
  void found(const spindrift::Lesson* lesson, const QString& words);
  void turnWanted(int pages);
  void themeWanted();
  void keysWanted();

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void buildDots(const Lesson& lesson);
  void fit();

  QLabel* name_;
  QPushButton* contents_;
  QLabel* place_;
  QWidget* dots_;
  SearchBox* search_;
  QPushButton* keys_;
  QToolButton* shade_;
  QPushButton* export_;
  QPushButton* previous_;
  QPushButton* next_;
  bool onPage_ = false;
};

}  // namespace spindrift
