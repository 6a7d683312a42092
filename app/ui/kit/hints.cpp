#include "app/ui/kit/hints.h"

#include <QEvent>
#include <QSettings>

#include "app/ui/kit/theme.h"
#include "core/math/vec.h"

namespace spindrift {
namespace {

constexpr auto settingsKey = "hints/dismissed";

}  // namespace

Hints::Hints(QWidget* page, std::vector<Hint> hints)
    : QFrame(page),
      hints_(std::move(hints)),
      dismissed_(std::max(QSettings().value(settingsKey).toInt(), 0)),
      text_(makeLabel({})),
      count_(makeLabel({}, "muted")) {
  setObjectName("hint");
  setProperty("role", "callout");
  hide();
  text_->setWordWrap(true);
  auto* skip = makeButton(tr("Skip all"), "skipHints", "fold");
  auto* next = makeButton(tr("Got it"), "gotIt", "link");
  auto* row = makeLayout<QHBoxLayout>(nullptr, {}, 8);
  row->addWidget(count_, 1);
  row->addWidget(skip);
  row->addWidget(next);
  auto* column = makeLayout<QVBoxLayout>(this, {13, 10, 10, 7}, 4);
  column->addWidget(text_);
  column->addLayout(row);
  connect(next, &QPushButton::clicked, this, [this] { dismissUpTo(dismissed_ + 1); });
  connect(skip, &QPushButton::clicked, this, [this] { dismissUpTo(sizeOf(hints_)); });
  for (const Hint& hint : hints_) hint.about->installEventFilter(this);
}

void Hints::offer() {
  setVisible(dismissed_ < sizeOf(hints_));
  if (isHidden()) return;
  text_->setText(hints_[dismissed_].text);
  count_->setText(tr("%1 of %2").arg(dismissed_ + 1).arg(sizeOf(hints_)));
  place();
  raise();
}

void Hints::dismissUpTo(int count) {
  QSettings().setValue(settingsKey, dismissed_ = count);
  offer();
}

// Above a bar, or in the lower corner of a pane.
void Hints::place() {
  if (isHidden()) return;
  const int wide = theme::scaled(256);
  const QWidget* about = hints_[dismissed_].about;
  const QRect target(about->mapTo(parentWidget(), QPoint()), about->size());
  resize(wide, layout()->totalHeightForWidth(wide));
  if (target.height() < height())
    move(target.left() + 10, target.top() - height() - 4);
  else
    move(target.right() - wide - 9, target.bottom() - height() - 52);
}

bool Hints::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::Resize || event->type() == QEvent::Move)
    QMetaObject::invokeMethod(this, &Hints::place, Qt::QueuedConnection);
  return false;
}

}  // namespace spindrift
