#pragma once

#include <QWidget>

#include "lessons/kit/lesson.h"

class QPushButton;

namespace spindrift {

// A tab for each listing, in as many rows as they need. The first are the frame's phases, and are numbered.
class PhaseTabs : public QWidget {
  Q_OBJECT

 public:
  PhaseTabs();
  void showTabs(const Lesson& lesson, std::span<const Listing* const> listings, int phases);
  void check(const std::string& id);

 signals:
  void chosen(const std::string& id);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void fitOneRow();

  // Of the phases that earlier lessons have taught.
  std::vector<QPushButton*> familiar_;
};

}  // namespace spindrift
