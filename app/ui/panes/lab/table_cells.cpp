#include "app/ui/panes/lab/table_cells.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>

#include "app/ui/kit/theme.h"
#include "app/ui/panes/lab/fit_view.h"
#include "lessons/course/input/table_text.h"

namespace spindrift {
namespace {

double cellOf(const QString& text) {
  return text.trimmed().isEmpty() ? qQNaN() : numberIn(text, TableCells::tr("a cell"));
}

// Puts a block of cells in, from this corner. Throws InputError.
void enter(Desk& desk, const std::vector<QStringList>& block, QPoint corner) {
  Tables tables = desk.work().tables;
  if (tables.shown.rows.empty()) tables.turnTo({});
  auto& rows = tables.shown.rows;
  // Typed rows that were put aside have just been taken up again.
  if (desk.work().tables.shown.rows.empty()) corner.ry() = sizeOf(rows);
  const int end = corner.y() + sizeOf(block);
  if (end > std::max(mostMeasurements, sizeOf(rows)))
    throw InputError(TableCells::tr("a table has at most %L1 rows").arg(mostMeasurements));
  rows.resize(std::max(sizeOf(rows), end), glm::dvec2(qQNaN()));
  bool overwrites = false;
  for (int row = 0; row < sizeOf(block); ++row) {
    if (corner.x() + block[row].size() > 2)
      throw InputError(TableCells::tr("a table has two columns, and that would need more"));
    for (int column = 0; column < block[row].size(); ++column) {
      double& cell = rows[corner.y() + row][corner.x() + column];
      overwrites = overwrites || !std::isnan(cell);
      cell = cellOf(block[row][column]);
    }
  }
  const auto keep = [&](Work& work) { work.tables = tables; };
  if (overwrites || block.size() > 1)
    desk.replace(TableCells::tr("You changed the table"), Desk::Told::No, keep);
  else
    desk.change(keep);
}

}  // namespace

class TableCells::Model : public QAbstractTableModel {
 public:
  explicit Model(TableCells& cells) : QAbstractTableModel(&cells), cells_(cells), player_(cells.player_) {
    connect(&player_.desk(), &Desk::tablesChanged, this, &Model::follow);
    connect(&player_, &Player::lessonOpened, this, &Model::follow);
    follow();
  }

  int rowCount(const QModelIndex& /*parent*/) const override { return rows_; }
  int columnCount(const QModelIndex& /*parent*/) const override { return 2; }
  Qt::ItemFlags flags(const QModelIndex& index) const override {
    return QAbstractTableModel::flags(index) | Qt::ItemIsEditable;
  }

  QVariant headerData(int column, Qt::Orientation /*orientation*/, int role) const override {
    if (role != Qt::DisplayRole) return {};
    if (table().rows.empty()) return column == 0 ? "x" : "y";
    return column == 0 ? acrossName(player_.lesson(), table()) : upName(player_.lesson(), table());
  }

  // An editor gets every digit, so that opening it rounds nothing.
  QVariant data(const QModelIndex& index, int role) const override {
    const double value =
        index.row() < sizeOf(table().rows) ? table().rows[index.row()][index.column()] : qQNaN();
    if (role != Qt::DisplayRole && role != Qt::EditRole) return {};
    return !std::isfinite(value)  ? QString()
           : role == Qt::EditRole ? exactLocalText(value)
                                  : shortNumber(value, 5);
  }

  bool setData(const QModelIndex& index, const QVariant& value, int role) override {
    try {
      if (value != data(index, role))
        enter(player_.desk(), {{value.toString()}}, {index.column(), index.row()});
      return true;
    } catch (const InputError& error) {
      emit cells_.refused(error.message());
      return false;
    }
  }

 private:
  const Measurements& table() const { return player_.work().tables.shown; }

  void follow() {
    const int wanted = sizeOf(table().rows) + 1;
    if (wanted > rows_) {
      beginInsertRows({}, rows_, wanted - 1);
      rows_ = wanted;
      endInsertRows();
    } else if (wanted < rows_) {
      beginRemoveRows({}, wanted, rows_ - 1);
      rows_ = wanted;
      endRemoveRows();
    }
    emit dataChanged(index(0, 0), index(rows_ - 1, 1));
    emit headerDataChanged(Qt::Horizontal, 0, 1);
  }

  TableCells& cells_;
  Player& player_;
  int rows_ = 0;
};

TableCells::TableCells(Player& player) : player_(player) {
  setObjectName("cells");
  setAccessibleName(tr("Measurements"));
  setModel(new Model(*this));
  setFont(theme::font(Face::Numbers, 12));
  verticalHeader()->hide();
  verticalHeader()->setDefaultSectionSize(theme::scaled(22));
  horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
}

std::vector<int> TableCells::chosenRows() const {
  std::vector<int> rows;
  for (const QModelIndex& cell : selectedIndexes())
    if (cell.row() < sizeOf(player_.work().tables.shown.rows)) rows.push_back(cell.row());
  std::ranges::sort(rows);
  rows.erase(std::ranges::unique(rows).begin(), rows.end());
  return rows;
}

void TableCells::copy() const {
  std::array<bool, 2> wanted{};
  for (const QModelIndex& cell : selectedIndexes()) wanted.at(cell.column()) = true;
  QString text;
  for (const int row : chosenRows()) {
    QStringList cells;
    for (const int column : {0, 1})
      if (wanted.at(column)) cells << model()->index(row, column).data(Qt::EditRole).toString();
    text += cells.join('\t') + '\n';
  }
  if (!text.isEmpty()) QApplication::clipboard()->setText(text);
}

void TableCells::paste() {
  QPoint corner(1, sizeOf(player_.work().tables.shown.rows));
  for (const QModelIndex& cell : selectedIndexes())
    corner = {std::min(corner.x(), cell.column()), std::min(corner.y(), cell.row())};
  try {
    const std::vector<QStringList> block = pastedCells(QApplication::clipboard()->text());
    const bool wide = std::ranges::any_of(block, [](const QStringList& row) { return row.size() > 1; });
    if (wide || selectedIndexes().isEmpty()) corner.setX(0);
    if (!block.empty()) enter(player_.desk(), block, corner);
  } catch (const InputError& error) {
    emit refused(error.message());
  }
}

void TableCells::clearChosen() {
  player_.desk().replace(tr("You changed the table"), Desk::Told::No, [this](Work& work) {
    for (const QModelIndex& cell : selectedIndexes())
      if (auto& rows = work.tables.shown.rows; cell.row() < sizeOf(rows))
        rows[cell.row()][cell.column()] = qQNaN();
  });
}

// The window has other uses for Ctrl+V, and for the signs that a number may begin with.
bool TableCells::event(QEvent* event) {
  if (event->type() != QEvent::ShortcutOverride) return QTableView::event(event);
  const auto* key = static_cast<QKeyEvent*>(event);
  const bool beginsNumber = key->text().size() == 1 && QString("0123456789+-.,").contains(key->text()) &&
                            !key->modifiers().testFlag(Qt::ControlModifier);
  event->setAccepted(beginsNumber || key->matches(QKeySequence::Paste));
  return event->isAccepted();
}

void TableCells::keyPressEvent(QKeyEvent* event) {
  if (event->matches(QKeySequence::Copy) || event->matches(QKeySequence::Cut)) copy();
  if (event->matches(QKeySequence::Paste))
    paste();
  else if (event->matches(QKeySequence::Delete) || event->matches(QKeySequence::Cut))
    clearChosen();
  else if (!event->matches(QKeySequence::Copy))
    QTableView::keyPressEvent(event);
}

// Tab goes from cell to cell, and out at either end.
bool TableCells::focusNextPrevChild(bool next) {
  const int cell = 2 * currentIndex().row() + currentIndex().column();
  if (next ? cell < 2 * model()->rowCount() - 1 : cell > 0) return QTableView::focusNextPrevChild(next);
  return QWidget::focusNextPrevChild(next);  // NOLINT(bugprone-parent-virtual-call)
}

}  // namespace spindrift
