#include "app/ui/lab/table_tool.h"

#include <QHeaderView>
#include <QMenu>
#include <QTableWidget>

#include "app/ui/lab/fit_view.h"
#include "app/ui/theme.h"
#include "lessons/series.h"

namespace spindrift {
namespace {

// Tab goes from cell to cell, and out at either end.
class Cells : public QTableWidget {
 public:
  Cells() : QTableWidget(0, 2) {}

 protected:
  bool focusNextPrevChild(bool next) override {
    const int cell = 2 * currentRow() + currentColumn();
    if (next ? cell < 2 * rowCount() - 1 : cell > 0) return QTableWidget::focusNextPrevChild(next);
    return QWidget::focusNextPrevChild(next);  // NOLINT(bugprone-parent-virtual-call)
  }
};

}  // namespace

TableTool::TableTool(Player& player)
    : player_(player),
      lab_(player.lab()),
      cells_(new Cells),
      remove_(makeButton({}, "removeRows", "link")),
      undo_(makeButton(tr("Undo"), "undo", "link")),
      name_(makeButton(tr("Name x…"), "nameColumn", "link")),
      remark_(new Remark) {
  setObjectName("tableTool");
  cells_->setObjectName("cells");
  cells_->setAccessibleName(tr("Measurements"));
  cells_->setFixedWidth(180 + (theme::scaled(180) - 180) / 2);

  cells_->setFont(theme::font(Face::Numbers, 12));
  cells_->verticalHeader()->hide();
  cells_->verticalHeader()->setDefaultSectionSize(theme::scaled(22));
  cells_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
  remark_->setMaximumWidth(cells_->maximumWidth());
  auto* left = makeLayout<QVBoxLayout>(nullptr, {}, 2);
  left->addWidget(cells_, 1);
  left->addWidget(remark_);
  left->addLayout(makeRow({remove_, undo_, name_}));
  auto* row = makeLayout<QHBoxLayout>(this, {}, 10);
  row->addLayout(left);
  row->addWidget(new FitView(player, &Notebook::table), 1);

  // Queued, since it makes the cells anew.
  connect(cells_, &QTableWidget::cellChanged, this, &TableTool::takeCell, Qt::QueuedConnection);
  connect(cells_, &QTableWidget::itemSelectionChanged, this, [this] {
    remove_->setText(cells_->selectedItems().isEmpty() ? tr("Remove all") : tr("Remove row"));
  });
  name_->setToolTip(tr("Say which parameter the first column holds"));
  connect(name_, &QPushButton::clicked, this, &TableTool::offerNames);
  connect(cells_->horizontalHeader(), &QHeaderView::sectionClicked, this, [this](int column) {
    if (column == 0 && !lab_.notebook.table.rows.empty()) offerNames();
  });
  connect(remove_, &QPushButton::clicked, this, &TableTool::removeRows);
  connect(undo_, &QPushButton::clicked, this, [this] {
    lab_.notebook.table = before_;
    emit lab_.notebookChanged();
  });
  connect(&lab_, &Lab::notebookChanged, this, &TableTool::showRows);
  connect(&player, &Player::lessonOpened, this, &TableTool::showRows);
  showRows();
}

// The last row is blank, to be typed into.
void TableTool::showRows() {
  const Measurements& table = lab_.notebook.table;
  const QSignalBlocker quiet(cells_);
  cells_->setHorizontalHeaderLabels({table.rows.empty() ? "x" : acrossName(player_.lesson(), table),
                                     table.rows.empty() ? "y" : upName(table)});
  cells_->setRowCount(sizeOf(table.rows) + 1);
  for (int row = 0; row <= sizeOf(table.rows); ++row)
    for (const int column : {0, 1}) {
      const double value = row < sizeOf(table.rows) ? table.rows[row][column] : qQNaN();
      cells_->setItem(row, column, new QTableWidgetItem(std::isnan(value) ? "" : shortNumber(value, 5)));
    }
  cells_->clearSelection();
  remove_->setText(tr("Remove all"));
  remove_->setEnabled(!table.rows.empty());
  undo_->hide();
  name_->setVisible(!table.rows.empty() && table.across == "x");
  remark_->hide();
}

void TableTool::takeCell(int row, int column) {
  Measurements& table = lab_.notebook.table;
  if (row > sizeOf(table.rows) || row >= mostMeasurements) return;
  const QString text = cells_->item(row, column)->text();
  double value = qQNaN();
  if (!text.trimmed().isEmpty() && !remark_->attempt([&] { value = numberIn(text, tr("a cell")); }))
    return remark_->show();
  if (table.rows.empty()) table = {"x", "y", {}, table.law};
  if (row == sizeOf(table.rows)) table.rows.emplace_back(qQNaN());
  table.rows[row][column] = value;
  emit lab_.notebookChanged();
}

void TableTool::offerNames() {
  const Page& page = player_.page();
  auto* menu = new QMenu(this);
  menu->setAttribute(Qt::WA_DeleteOnClose);
  for (int i = 0; i < sizeOf(page.lesson->parameters); ++i) {
    const Parameter& parameter = page.lesson->parameters[i];
    if (page.hides(i) || parameter.formula || !parameter.choices.empty()) continue;
    const QString id = QString::fromStdString(parameter.id);
    menu->addAction(nameOfSeries(*page.lesson, id), this, [this, id] {
      lab_.notebook.table.across = id;
      emit lab_.notebookChanged();
    });
  }
  menu->popup(cells_->mapToGlobal(QPoint(0, cells_->horizontalHeader()->height())));
}

void TableTool::removeRows() {
  before_ = lab_.notebook.table;
  auto& rows = lab_.notebook.table.rows;
  const auto chosen = cells_->selectedItems();
  for (int row = sizeOf(rows) - 1; row >= 0; --row)
    if (chosen.isEmpty() || chosen.contains(cells_->item(row, 0)) || chosen.contains(cells_->item(row, 1)))
      rows.erase(rows.begin() + row);
  emit lab_.notebookChanged();
  undo_->show();
}

}  // namespace spindrift
