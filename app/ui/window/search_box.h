#pragma once

#include <QLineEdit>

#include "lessons/course/pages/glossary.h"

class QListWidget;

namespace spindrift {

// Searches pages and terms as one types. While it is empty, it lists the glossary.
class SearchBox : public QLineEdit {
  Q_OBJECT

 public:
  SearchBox();
  ~SearchBox() override;

 signals:
  void found(const spindrift::Lesson* lesson, const QString& words);

 protected:
  bool event(QEvent* event) override;

 private:
  void showHits();
  void choose(int row);

  // A child of the window, over the page: a popup would take the keys.
  QListWidget* list_;
  std::vector<SearchHit> hits_;
};

}  // namespace spindrift
