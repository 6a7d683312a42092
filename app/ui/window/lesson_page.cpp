#include "app/ui/window/lesson_page.h"

#include <QShortcut>

#include "app/ui/kit/theme.h"
#include "app/ui/panes/code/code_pane.h"
#include "app/ui/panes/controls/inside_bar.h"
#include "app/ui/panes/controls/parameter_pane.h"
#include "app/ui/panes/controls/transport.h"
#include "app/ui/panes/lab/lab_pane.h"
#include "app/ui/panes/plots/plot_pane.h"
#include "app/ui/panes/text/text_pane.h"
#include "app/ui/panes/view/view_pane.h"

namespace spindrift {

LessonPage::LessonPage(Player& player)
    : player_(player),
      text_(new TextPane(player)),
      view_(new ViewPane(player)),
      code_(new CodePane(player)),
      labPane_(new LabPane(player)),
      plots_(new PlotPane(player)),
      drawer_(new QWidget) {
  auto* parameters = new ParameterPane(player);
  drawer_->setObjectName("drawer");
  drawer_->setAccessibleName(code_->accessibleName());
  auto* drawer = makeLayout<QVBoxLayout>(drawer_, {}, 0);
  drawer->addWidget(code_);
  drawer->addWidget(labPane_);

  auto* transport = new QWidget;
  auto* rows = makeLayout<QVBoxLayout>(transport, {}, 6);
  rows->addWidget(new Transport(player));
  rows->addWidget(new InsideBar(player));
  layout_ = new PaneLayout({text_, view_, parameters, drawer_, plots_, transport}, player.workspace());
  makeLayout<QVBoxLayout>(this, {}, 0)->addWidget(layout_);

  connect(&player.lab(), &Lab::toolChanged, this, &LessonPage::followLab);
  connect(&player, &Player::lessonOpened, this, &LessonPage::followLab);
  connect(&player, &Player::pageChanged, this, &LessonPage::followLab);
  connect(&player, &Player::transportChanged, this, [this] {
    const bool inUse = player_.inside() != nullptr || player_.lab().tool;
    if (!std::exchange(drawerInUse_, inUse) && inUse) layout_->bringForward(drawer_);
  });
  connect(&player, &Player::lessonOpened, this, [this] {
    if (!theme::projecting()) layout_->bringForward(text_);
  });
  connect(&player.writing(), &Writing::taskChanged, this, [this] {
    if (player_.writing().task() || player_.writing().waiting()) layout_->bringForward(drawer_);
  });
  followLab();
  addKeys();
}

void LessonPage::addKeys() {
  Player& player = player_;
  const auto key = [this](QKeyCombination which, const auto& action) {
    connect(new QShortcut(which, this), &QShortcut::activated, this, action);
  };
  key(Qt::Key_Space, [&player] { player.clock().setPlaying(!player.clock().playing()); });
  key(Qt::Key_Period, [&player] { player.clock().step(1); });
  key(Qt::Key_Comma, [&player] { player.clock().step(-1); });
  key(Qt::Key_Home, [&player] { player.run().restart(); });
  key(Qt::Key_I, [&player] { player.walk().toggle(); });
  key(Qt::Key_G,
      [&player] { player.ghost() != nullptr ? player.comparison().dropGhost() : player.comparison().pin(); });
  for (const auto& [which, grain] : {std::pair{Qt::Key_P, Inside::Grain::Phase},
                                     {Qt::Key_O, Inside::Grain::Round},
                                     {Qt::Key_L, Inside::Grain::Line}}) {
    key(which, [&player, grain] { player.walk().stepInside(grain, 1); });
    key(Qt::SHIFT | which, [&player, grain] { player.walk().stepInside(grain, -1); });
  }
  key(Qt::Key_Plus, [&player] { player.clock().setRate(std::min(player.clock().rate() * 2, 8.0)); });
  key(Qt::Key_Minus, [&player] { player.clock().setRate(std::max(player.clock().rate() / 2, 1.0 / 16)); });
}

void LessonPage::followLab() {
  const bool open = player_.lab().tool.has_value();
  // Never both at once, which would push the other panes aside.
  (open ? code_ : labPane_)->hide();
  (open ? labPane_ : code_)->setVisible(player_.workspace().hasDrawer());
  layout_->setLabOpen(open);
}

void LessonPage::setScreensaver(bool on) {
  if (std::exchange(screensaver_, on) == on) return;
  layout_->setBare(on);
  view_->setBare(on);
}

LessonPage::Memory LessonPage::memory() const {
  return {text_->paragraph(), code_->memory(), layout_->memory()};
}

void LessonPage::recall(const Memory& memory) {
  layout_->recall(memory.layout);
  code_->recall(memory.code);
  text_->goToParagraph(memory.paragraph);
}

}  // namespace spindrift
