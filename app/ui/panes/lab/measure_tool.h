#pragma once

#include "app/session/player.h"
#include "app/ui/kit/fields.h"
#include "app/ui/kit/form.h"

namespace spindrift {

// Probes, exact actions, runs of a given length, and two cursors whose difference can go into the table.
class MeasureTool : public QWidget {
  Q_OBJECT

 public:
  explicit MeasureTool(Player& player);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  QLayout* makeProbeRow();
  QLayout* makeActionRow();
  QLayout* makeRunRow();
  QLayout* makeCursorRow();
  QLayout* makeRecordRow();
  void openLesson();
  void showProbes();
  void showArguments();
  void showReadings();
  void takeUpTable();
  void goToPeaks();
  void record();

  // The history's column that a cursor reads.
  int columnOf(int cursor) const;
  // By the names that the table gives them. NaN for what cannot be read.
  std::vector<std::pair<Phrase, double>> readings() const;

  Player& player_;
  const Work& work_;
  Form* form_;
  QHBoxLayout* probes_;
  QPushButton* addProbe_;
  QComboBox* action_;
  QHBoxLayout* arguments_;
  std::vector<QLineEdit*> argumentFields_;
  std::array<QLineEdit*, 2> cursors_;
  QComboBox* series_;
  QComboBox* up_;
  QComboBox* across_;
  QLabel* readings_;
  Remark* remark_;
  std::vector<int> shownProbes_;
};

}  // namespace spindrift
