#include "app/ui/lesson_page.h"

#include <QShortcut>
#include <QSplitter>

#include "app/ui/code/code_pane.h"
#include "app/ui/controls/inside_bar.h"
#include "app/ui/controls/parameter_pane.h"
#include "app/ui/controls/transport.h"
#include "app/ui/hints.h"
#include "app/ui/lab/lab_pane.h"
#include "app/ui/plots/plot_pane.h"
#include "app/ui/text/text_pane.h"
#include "app/ui/view/view_pane.h"

namespace spindrift {
namespace {

constexpr QMargins pageMargins(14, 10, 12, 12);
constexpr int gap = 10;

QSplitter* split(Qt::Orientation orientation, QWidget* first, int firstStretch, QWidget* second,
                 int secondStretch) {
  auto* splitter = new QSplitter(orientation);
  splitter->setHandleWidth(gap);
  splitter->setChildrenCollapsible(false);
  splitter->addWidget(first);
  splitter->addWidget(second);
  splitter->setStretchFactor(0, firstStretch);
  splitter->setStretchFactor(1, secondStretch);
  return splitter;
}

}  // namespace

LessonPage::LessonPage(Player& player)
    : lab_(player.lab()),
      text_(new TextPane(player)),
      view_(new ViewPane(player)),
      code_(new CodePane(player)),
      labPane_(new LabPane(player)),
      plots_(new PlotPane(player)),
      drawer_(new QWidget),
      transport_(new QWidget),
      lower_(new QWidget) {
  auto* parameters = new ParameterPane(player);
  panes_ = {text_, view_, parameters, code_, labPane_, plots_};
  auto* drawer = makeLayout<QVBoxLayout>(drawer_, {}, 0);
  drawer->addWidget(code_);
  drawer->addWidget(labPane_);

  auto* rows = makeLayout<QVBoxLayout>(transport_, {}, 6);
  rows->addWidget(new Transport(player));
  rows->addWidget(new InsideBar(player));
  transport_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  upperRow_ = split(Qt::Horizontal, view_, 1, parameters, 0);
  lowerRow_ = split(Qt::Horizontal, drawer_, 1, plots_, 1);
  auto* column = makeLayout<QVBoxLayout>(lower_, {}, gap);
  column->addWidget(transport_);
  column->addWidget(lowerRow_, 1);
  stack_ = split(Qt::Vertical, upperRow_, 1, lower_, 1);
  page_ = split(Qt::Horizontal, text_, 0, stack_, 1);
  makeLayout<QVBoxLayout>(this, pageMargins, 0)->addWidget(page_);

  hints_ = new Hints(
      this, {{transport_,
              tr("Pause, then step one frame at a time. Back really goes back, and so does the scrubber.")},
             {parameters, tr("Move a slider while it runs, or type a value. The plots mark each change.")},
             {drawer_, tr("This is the code that is running, cut from the source. Each numbered tab is one "
                          "phase of a frame.")}});

  connect(&lab_, &Lab::instrumentsChanged, this, &LessonPage::followLab);
  connect(&player, &Player::lessonOpened, this, &LessonPage::followLab);
  followLab();
  for (Pane* pane : panes_)
    connect(pane->fillButton(), &QToolButton::toggled, this,
            [this, pane](bool on) { fillWith(on ? pane : nullptr); });
  const auto key = [this](QKeyCombination which, const auto& action) {
    connect(new QShortcut(which, this), &QShortcut::activated, this, action);
  };
  key(Qt::Key_Space, [&player] { player.setPlaying(!player.playing()); });
  key(Qt::Key_Period, [&player] { player.step(1); });
  key(Qt::Key_Comma, [&player] { player.step(-1); });
  key(Qt::Key_Home, [&player] { player.restart(); });
  key(Qt::Key_I, [&player] { player.inside() != nullptr ? player.leaveInside() : player.goInside({}); });
  key(Qt::Key_G, [&player] { player.ghost() != nullptr ? player.dropGhost() : player.pin(); });
  for (const auto& [which, grain] : {std::pair{Qt::Key_P, Inside::Grain::Phase},
                                     {Qt::Key_O, Inside::Grain::Round},
                                     {Qt::Key_L, Inside::Grain::Line}}) {
    key(which, [&player, grain] { player.stepInside(grain, 1); });
    key(Qt::SHIFT | which, [&player, grain] { player.stepInside(grain, -1); });
  }
  key(Qt::Key_Plus, [&player] { player.setRate(std::min(player.rate() * 2, 8.0)); });
  key(Qt::Key_Minus, [&player] { player.setRate(std::max(player.rate() / 2, 1.0 / 16)); });
}

void LessonPage::showEvent(QShowEvent* /*event*/) {
  if (std::exchange(sized_, true)) return;
  // The code pane gets just the 72 columns that it needs.
  constexpr int codeWidth = 580;
  constexpr int parametersWidth = 276;
  const QSize room = size().shrunkBy(pageMargins);
  const int textWidth = std::clamp(room.width() * 27 / 100, 300, 460);
  const int rest = room.width() - textWidth - 2 * gap;
  page_->setSizes({textWidth, rest + gap});
  upperRow_->setSizes({rest - parametersWidth, parametersWidth});
  lowerRow_->setSizes({std::max(codeWidth, rest / 2), rest - std::max(codeWidth, rest / 2)});
  stack_->setSizes({room.height() * 52 / 100, room.height() * 48 / 100});
}

void LessonPage::followLab() {
  if (filling_ == (lab_.tool ? code_ : labPane_)) showAllPanes();
  // Never both at once, which would push the other panes aside.
  (lab_.tool ? code_ : labPane_)->hide();
  (lab_.tool ? labPane_ : code_)->show();
}

void LessonPage::fillWith(const Pane* pane) {
  filling_ = pane;
  const auto holds = [&](const QWidget* widget) {
    return pane == nullptr || widget == pane || widget->isAncestorOf(pane);
  };
  for (Pane* other : panes_)
    if (!drawer_->isAncestorOf(other)) other->setVisible(holds(other));
  for (QWidget* part : std::initializer_list<QWidget*>{drawer_, upperRow_, lowerRow_, stack_})
    part->setVisible(holds(part));
  // The transport stays, so that a filled view or plot can still be stepped.
  lower_->layout()->setSizeConstraint(holds(lower_) ? QLayout::SetDefaultConstraint
                                                    : QLayout::SetMaximumSize);
  lower_->setMaximumHeight(QWIDGETSIZE_MAX);
  if (pane != nullptr) hints_->hide();
}

bool LessonPage::showAllPanes() {
  const auto filling =
      std::ranges::find_if(panes_, [](const Pane* pane) { return pane->fillButton()->isChecked(); });
  if (filling == panes_.end()) return false;
  (*filling)->fillButton()->setChecked(false);
  return true;
}

void LessonPage::setScreensaver(bool on) {
  if (on == lower_->isHidden()) return;
  showAllPanes();
  fillWith(on ? view_ : nullptr);
  lower_->setVisible(!on);
  view_->setBare(on);
  layout()->setContentsMargins(on ? QMargins() : pageMargins);
}

void LessonPage::offerHints() {
  hints_->offer();
}

}  // namespace spindrift
