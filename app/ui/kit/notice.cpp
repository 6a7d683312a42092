#include "app/ui/kit/notice.h"

#include "app/ui/kit/spoken.h"
#include "app/ui/kit/theme.h"

namespace spindrift {

Notice::Notice(QWidget* window)
    : QFrame(window), text_(makeLabel({})), undo_(makeButton(tr("Undo"), "undo", "link")) {
  setObjectName("notice");
  hide();
  text_->setObjectName("noticeText");
  text_->setWordWrap(true);
  text_->setTextInteractionFlags(Qt::TextSelectableByMouse);
  auto* close = makeButton(tr("Close"), "closeNotice", "link");
  auto* row = makeLayout<QHBoxLayout>(this, {14, 9, 10, 9}, 12);
  row->addWidget(text_, 1);
  row->addWidget(undo_);
  row->addWidget(close);
  fade_.setSingleShot(true);
  connect(&fade_, &QTimer::timeout, this, &QWidget::hide);
  connect(undo_, &QPushButton::clicked, this, &Notice::undoWanted);
  connect(close, &QPushButton::clicked, this, &QWidget::hide);
}

void Notice::tell(const QString& text) {
  present(text, "callout");
  fade_.start(5000);
}

void Notice::offerUndo(const QString& text) {
  present(text + '.', "callout", true);
  fade_.start(10'000);
}

void Notice::withdrawUndo() {
  if (!undo_->isHidden()) hide();
}

void Notice::explain(const QString& text) {
  present(text, "callout");
  fade_.stop();
}

void Notice::warn(const QString& text) {
  present(text, "alarm");
  if (!text.isEmpty()) fade_.stop();
}

bool Notice::attempt(const QString& done, const std::function<void()>& action) {
  try {
    hide();
    action();
    if (!done.isEmpty()) tell(done);
    return true;
  } catch (const std::runtime_error& error) {
    warn(error.what());
    return false;
  }
}

void Notice::present(const QString& text, const char* role, bool undoable) {
  if (text.isEmpty()) return;
  undo_->setVisible(undoable);
  text_->setText(sentence(text));
  setRole(*this, role);
  const int wide = std::min({fontMetrics().horizontalAdvance(text) + theme::scaled(110) +
                                 (undoable ? undo_->sizeHint().width() + 12 : 0),
                             theme::scaled(680), parentWidget()->width() - 40});
  setGeometry((parentWidget()->width() - wide) / 2, theme::scaled(17) + 37, wide,
              layout()->totalHeightForWidth(wide));
  show();
  raise();
  announce(*text_);
}

}  // namespace spindrift
