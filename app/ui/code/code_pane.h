#pragma once

#include "app/ui/play/player.h"
#include "app/ui/widgets.h"

namespace spindrift {

class CodeView;

// A tab for each phase that is running, in order, and then for the lesson's other code.
class CodePane : public Pane {
  Q_OBJECT

 public:
  explicit CodePane(Player& player);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  void openLesson();
  void followPhases();
  void buildTabs();
  void select(const std::string& id);
  void copy();

  Player& player_;
  std::vector<const Listing*> listings_;
  int runningPhases_ = 0;
  std::string selected_;
  QVBoxLayout* tabRows_;
  QWidget* tabs_ = nullptr;
  CodeView* view_;
  QLabel* files_;
  QPushButton* copy_;
};

}  // namespace spindrift
