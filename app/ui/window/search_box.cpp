#include "app/ui/window/search_box.h"

#include <QKeyEvent>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

#include "app/ui/kit/theme.h"
#include "lessons/chapters/catalog.h"
#include "lessons/kit/input_error.h"
#include "lessons/kit/sources.h"

namespace spindrift {
namespace {

enum Role { Where = Qt::UserRole, Excerpt };
int listWidth() {
  return theme::scaled(470);
}

class HitDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
    const QRect words =
        QFontMetrics(theme::font(Face::Words, 12))
            .boundingRect({0, 0, listWidth() - 44, 0}, Qt::TextWordWrap, index.data(Excerpt).toString());
    return {listWidth() - 24, 13 + theme::scaled(20) + words.height()};
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    if (option.state.testFlag(QStyle::State_Selected)) {
      painter->fillRect(option.rect, theme::colour(theme::Surface::Window));
      painter->fillRect(QRect(option.rect.topLeft(), QSize(3, option.rect.height())),
                        theme::colour(theme::Surface::Accent));
    }
    const QRect room = option.rect.adjusted(10, 6, -10, 0);
    painter->setFont(theme::font(Face::Words, 13, QFont::DemiBold));
    painter->setPen(theme::colour(Ink::Text));
    painter->drawText(room, index.data().toString());
    painter->setFont(theme::font(Face::Words, 12));
    painter->setPen(theme::colour(theme::Surface::Accent));
    painter->drawText(room, Qt::AlignRight, index.data(Where).toString());
    painter->setPen(theme::colour(Ink::Muted));
    painter->drawText(room.adjusted(0, theme::scaled(20), 0, 0), Qt::TextWordWrap,
                      index.data(Excerpt).toString());
  }
};

}  // namespace

SearchBox::SearchBox() : list_(new QListWidget) {
  setObjectName("search");
  setPlaceholderText(tr("Search lessons and terms"));
  setAccessibleName(placeholderText());
  setToolTip(tr("Ctrl+F. Leave it empty for the whole glossary."));
  setFixedHeight(theme::scaled(16) + 14);
  list_->setAccessibleName(tr("Search results"));
  list_->setObjectName("hits");
  list_->setProperty("role", "popup");
  list_->setFocusPolicy(Qt::NoFocus);
  list_->setFocusProxy(this);
  list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
  list_->setItemDelegate(new HitDelegate(list_));
  connect(this, &QLineEdit::textEdited, this, &SearchBox::showHits);
  connect(this, &QLineEdit::returnPressed, this, [this] { choose(list_->currentRow()); });
  connect(list_, &QListWidget::clicked, this, [this](const QModelIndex& index) { choose(index.row()); });
}

SearchBox::~SearchBox() {
  delete list_;
}

void SearchBox::showHits() {
  hits_ = search(text());
  if (text().trimmed().isEmpty())
    for (const GlossaryEntry& entry : glossary())
      hits_.push_back({entry.lesson, entry.names.front(), entry.meaning, true});
  list_->clear();
  int high = 10;
  for (const SearchHit& hit : hits_) {
    auto* item = new QListWidgetItem(sentence(hit.title), list_);
    item->setData(Where, hit.isTerm ? tr("term, from %1").arg(titleOf(*hit.lesson))
                                    : chapterOf(*hit.lesson).title.text());
    item->setData(Excerpt, hit.excerpt);
    item->setData(Qt::AccessibleTextRole, item->text() + ". " + hit.excerpt);
  }
  if (hits_.empty()) list_->addItem(tr("No page or term has all of those words."));
  for (int row = 0; row < std::min(list_->count(), 12); ++row) high += list_->sizeHintForRow(row);
  list_->setCurrentRow(0);
  list_->setParent(window());
  const QPoint corner = mapTo(window(), rect().bottomRight());
  list_->setGeometry(std::max(corner.x() - listWidth(), 0), corner.y() + 6, listWidth(),
                     std::min(high, window()->height() * 2 / 3));
  list_->show();
  list_->raise();
}

void SearchBox::choose(int row) {
  if (row < 0 || row >= sizeOf(hits_)) return;
  const SearchHit hit = hits_[row];
  const QString words = hit.isTerm ? hit.title : text();
  clear();
  clearFocus();
  emit found(hit.lesson, words);
}

bool SearchBox::event(QEvent* event) {
  const bool ofKey = event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
  const int key = ofKey ? static_cast<QKeyEvent*>(event)->key() : 0;
  if (event->type() == QEvent::FocusIn) showHits();
  if (event->type() == QEvent::FocusOut) list_->hide();
  if (key != Qt::Key_Escape && key != Qt::Key_Down && key != Qt::Key_Up) return QLineEdit::event(event);
  event->accept();
  if (event->type() == QEvent::ShortcutOverride) return true;
  if (key == Qt::Key_Escape)
    clearFocus();
  else if (list_->count() > 0)
    list_->setCurrentRow(
        std::clamp(list_->currentRow() + (key == Qt::Key_Down ? 1 : -1), 0, list_->count() - 1));
  return true;
}

}  // namespace spindrift
