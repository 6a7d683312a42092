#pragma once

#include "app/ui/lab/fields.h"
#include "app/ui/play/player.h"

class QTableWidget;

namespace spindrift {

// The table of measurements, which can also be typed into, beside its plot.
class TableTool : public QWidget {
  Q_OBJECT

 public:
  explicit TableTool(Player& player);

 private:
  void showRows();
  void takeCell(int row, int column);
  void offerNames();
  void removeRows();

  const Player& player_;
  Lab& lab_;
  QTableWidget* cells_;
  QPushButton* remove_;
  QPushButton* undo_;
  QPushButton* name_;
  Remark* remark_;
  // As it was before rows were last removed.
  Measurements before_;
};

}  // namespace spindrift
