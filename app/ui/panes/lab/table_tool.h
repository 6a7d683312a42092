#pragma once

#include "app/ui/kit/fields.h"
#include "app/ui/panes/lab/table_cells.h"

namespace spindrift {

// The table of measurements, which can also be typed into, beside its plot.
class TableTool : public QWidget {
  Q_OBJECT

 public:
  explicit TableTool(Player& player);

 private:
  void showButtons();
  void offerNames();
  void offerOthers();
  void removeRows();

  Player& player_;
  TableCells* cells_;
  QPushButton* remove_;
  QPushButton* name_;
  QPushButton* others_;
  Remark* remark_;
};

}  // namespace spindrift
