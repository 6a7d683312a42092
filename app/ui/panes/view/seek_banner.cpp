#include "app/ui/panes/view/seek_banner.h"

#include <QProgressBar>

#include "app/ui/kit/spoken.h"
#include "app/ui/kit/theme.h"

namespace spindrift {
namespace {

constexpr int notches = 200;

}  // namespace

SeekBanner::SeekBanner(Player& player, QWidget* parent)
    : QFrame(parent), player_(player), words_(makeLabel({})), bar_(new QProgressBar) {
  setObjectName("seeking");
  setProperty("role", "callout");
  hide();
  bar_->setRange(0, notches);
  bar_->setTextVisible(false);
  bar_->setFixedHeight(4);
  bar_->setAccessibleName(tr("How far the seek has got"));
  auto* cancel = makeButton(tr("Cancel"), "cancelSeek");
  cancel->setToolTip(tr("Stop at the frame that has been reached (Esc)"));
  auto* column = makeLayout<QVBoxLayout>(nullptr, {}, 6);
  column->addWidget(words_);
  column->addWidget(bar_);
  auto* row = makeLayout<QHBoxLayout>(this, {14, 10, 12, 10}, 14);
  row->addLayout(column, 1);
  row->addWidget(cancel);
  connect(cancel, &QPushButton::clicked, &player.clock(), &Clock::cancelSeek);
  for (const auto changed : {&Player::seekProgressed, &Player::stateChanged})
    connect(&player, changed, this, &SeekBanner::refresh);
}

void SeekBanner::refresh() {
  const auto share = player_.clock().seekProgress();
  if (!share) return hide();
  words_->setText(tr("Working out frame %L1").arg(player_.timeline().target()));
  bar_->setValue(nearestInt(notches * *share));
  const QSize room = parentWidget()->size();
  resize(std::min(std::max(sizeHint().width(), theme::scaled(340)), room.width() - 20), sizeHint().height());
  move((room.width() - width()) / 2, room.height() - height() - 14);
  if (!isHidden()) return;
  show();
  raise();
  announce(*words_);
}

}  // namespace spindrift
