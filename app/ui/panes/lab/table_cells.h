#pragma once

#include <QTableView>

#include "app/session/player.h"

namespace spindrift {

// The table in hand, as in a spreadsheet: it is typed into, and blocks are copied, pasted and cleared. Its
// last row is blank, for the next to be typed.
class TableCells : public QTableView {
  Q_OBJECT

 public:
  explicit TableCells(Player& player);
  // In order.
  std::vector<int> chosenRows() const;

 signals:
  void refused(const QString& why);

 protected:
  bool event(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  bool focusNextPrevChild(bool next) override;

 private:
  class Model;
  void copy() const;
  void paste();
  void clearChosen();

  Player& player_;
};

}  // namespace spindrift
