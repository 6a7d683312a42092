#include "app/ui/kit/flow_layout.h"

#include <QWidget>
#include <algorithm>

namespace spindrift {
namespace {

bool expands(const QLayoutItem* item) {
  return item->expandingDirections().testFlag(Qt::Horizontal) &&
         item->maximumSize().width() > item->sizeHint().width();
}

}  // namespace

void FlowLayout::addLayout(QLayout* layout) {
  addChildLayout(layout);
  addItem(layout);
}

void FlowLayout::addItem(QLayoutItem* item) {
  items_.emplace_back(item);
  invalidate();
}

QLayoutItem* FlowLayout::itemAt(int index) const {
  return index >= 0 && index < count() ? items_[index].get() : nullptr;
}

QLayoutItem* FlowLayout::takeAt(int index) {
  if (itemAt(index) == nullptr) return nullptr;
  QLayoutItem* item = items_[index].release();
  items_.erase(items_.begin() + index);
  invalidate();
  return item;
}

std::vector<FlowLayout::Row> FlowLayout::rowsIn(int width) const {
  std::vector<Row> rows;
  for (const auto& item : items_) {
    if (item->isEmpty()) continue;
    const QSize size = item->sizeHint().boundedTo({width, QWIDGETSIZE_MAX});
    if (rows.empty() || rows.back().size.width() + spacing() + size.width() > width) rows.emplace_back();
    Row& row = rows.back();
    row.size = {row.size.width() + (row.items.empty() ? 0 : spacing()) + size.width(),
                std::max(row.size.height(), size.height())};
    row.items.push_back(item.get());
  }
  return rows;
}

int FlowLayout::heightForWidth(int width) const {
  const QMargins margins = contentsMargins();
  int height = -spacing();
  for (const Row& row : rowsIn(width - margins.left() - margins.right()))
    height += row.size.height() + spacing();
  return std::max(height, 0) + margins.top() + margins.bottom();
}

QSize FlowLayout::minimumSize() const {
  return {0, heightForWidth(QWIDGETSIZE_MAX)};
}

QSize FlowLayout::sizeHint() const {
  const std::vector<Row> line = rowsIn(QWIDGETSIZE_MAX);
  return (line.empty() ? QSize(0, 0) : line.front().size).grownBy(contentsMargins());
}

void FlowLayout::setGeometry(const QRect& rect) {
  QLayout::setGeometry(rect);
  const QRect room = contentsRect();
  int top = room.top();
  for (const Row& row : rowsIn(room.width())) {
    const int expanding = static_cast<int>(std::ranges::count_if(row.items, expands));
    int left = room.left();
    for (QLayoutItem* item : row.items) {
      QSize size = item->sizeHint().boundedTo({room.width(), QWIDGETSIZE_MAX});
      if (expands(item)) size.rwidth() += (room.width() - row.size.width()) / expanding;
      item->setGeometry({QPoint(left, top + (row.size.height() - size.height()) / 2), size});
      left += size.width() + spacing();
    }
    top += row.size.height() + spacing();
  }
}

}  // namespace spindrift
