#pragma once

#include <QLayout>
#include <memory>
#include <vector>

namespace spindrift {

// Sets its items out in rows, as words are, so that longer words or larger type wrap instead of being cut.
// What can expand takes the rest of its row.
class FlowLayout : public QLayout {
 public:
  using QLayout::QLayout;

  void addLayout(QLayout* layout);
  void addItem(QLayoutItem* item) override;
  int count() const override { return static_cast<int>(items_.size()); }
  QLayoutItem* itemAt(int index) const override;
  QLayoutItem* takeAt(int index) override;

  Qt::Orientations expandingDirections() const override { return {}; }
  bool hasHeightForWidth() const override { return true; }
  int heightForWidth(int width) const override;
  QSize minimumSize() const override;
  QSize sizeHint() const override;
  void setGeometry(const QRect& rect) override;

 private:
  struct Row {
    std::vector<QLayoutItem*> items;
    QSize size{0, 0};
  };
  std::vector<Row> rowsIn(int width) const;

  std::vector<std::unique_ptr<QLayoutItem>> items_;
};

}  // namespace spindrift
