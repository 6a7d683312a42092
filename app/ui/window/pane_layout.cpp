#include "app/ui/window/pane_layout.h"

#include <QButtonGroup>
#include <QSplitter>

#include "app/ui/kit/theme.h"

namespace spindrift {
namespace {

constexpr QMargins pageMargins(14, 10, 12, 12);
constexpr int gap = 10;

QSplitter* split(Qt::Orientation orientation, QWidget* first, int firstStretch) {
  auto* splitter = new QSplitter(orientation);
  splitter->setHandleWidth(gap);
  splitter->setChildrenCollapsible(false);
  splitter->addWidget(first);
  splitter->setStretchFactor(0, firstStretch);
  return splitter;
}

void addSecond(QSplitter& splitter, QWidget* second, int stretch) {
  splitter.insertWidget(1, second);
  splitter.setStretchFactor(splitter.indexOf(second), stretch);
}

QVBoxLayout& columnOf(QWidget& widget) {
  return *static_cast<QVBoxLayout*>(widget.layout());
}

}  // namespace

PaneLayout::PaneLayout(const Parts& parts)
    : parts_(parts),
      takingTurns_{parts.text, parts.parameters, parts.drawer, parts.plots},
      side_(new QWidget),
      tabBar_(new QWidget),
      tabs_(new QButtonGroup(this)),
      lower_(new QWidget),
      page_(split(Qt::Horizontal, side_, 0)),
      upperRow_(split(Qt::Horizontal, parts.view, 1)),
      lowerRow_(split(Qt::Horizontal, parts.drawer, 1)),
      stack_(split(Qt::Vertical, upperRow_, 1)) {
  auto* row = makeLayout<FlowLayout>(tabBar_, {}, 3);
  for (const QWidget* part : takingTurns_) {
    auto* tab = makeButton(part->accessibleName(), part->objectName() + "Tab", "tab");
    tab->setCheckable(true);
    tabs_->addButton(tab, row->count());
    row->addWidget(tab);
  }
  tabs_->button(theme::projecting() ? 1 : 0)->setChecked(true);
  connect(tabs_, &QButtonGroup::idClicked, this, &PaneLayout::showParts);
  makeLayout<QVBoxLayout>(side_, {}, 6)->addWidget(tabBar_);
  columnOf(*side_).addWidget(parts.text, 1);
  makeLayout<QVBoxLayout>(lower_, {}, gap)->addWidget(lowerRow_, 1);

  addSecond(*stack_, lower_, 1);
  addSecond(*page_, stack_, 1);
  makeLayout<QVBoxLayout>(this, pageMargins, gap)->addWidget(page_, 1);
  // That of the smallest form, which it takes in time.
  layout()->setSizeConstraint(QLayout::SetNoConstraint);
  setMinimumSize(theme::scaled(300) + 400, theme::scaled(180) + 220);
  takeForm(Form::Whole);
  form_.reset();
}

PaneLayout::Form PaneLayout::formFor(QSize size) {
  if (!theme::projecting() && size.width() >= theme::scaled(1120) && size.height() >= theme::scaled(540))
    return Form::Whole;
  return size.height() >= theme::scaled(460) ? Form::PlotsBelow : Form::AllInTabs;
}

void PaneLayout::resizeEvent(QResizeEvent* /*event*/) {
  if (form_ == formFor(size()) || bare_) return;
  takeForm(formFor(size()));
  shareRoom();
  emit rearranged();
}

// The view never changes its parent, which would cost a GL widget its picture.
void PaneLayout::takeForm(Form form) {
  form_ = form;
  if (form == Form::Whole) {
    addSecond(*upperRow_, parts_.parameters, 0);
    lowerRow_->insertWidget(0, parts_.drawer);
    lowerRow_->setStretchFactor(0, 1);
  } else {
    for (QWidget* part : std::initializer_list<QWidget*>{parts_.parameters, parts_.drawer})
      if (part->parent() != side_) columnOf(*side_).addWidget(part, 1);
  }
  if (form == Form::AllInTabs)
    columnOf(*side_).addWidget(parts_.plots, 1);
  else
    addSecond(*lowerRow_, parts_.plots, 1);

  showParts();
}

void PaneLayout::shareRoom() {
  const QSize room = size().shrunkBy(pageMargins);
  if (!showsAll()) {
    const int side = theme::projecting()
                         ? theme::scaled(300)
                         : std::clamp(room.width() * 48 / 100, theme::scaled(300), theme::scaled(580));
    page_->setSizes({side, room.width() - side - gap});
    stack_->setSizes({room.height() * 60 / 100, room.height() * 40 / 100});
    return;
  }
  const int parameters = theme::scaled(276);
  const int text = std::clamp(room.width() * 27 / 100, theme::scaled(300), theme::scaled(460));
  const int rest = room.width() - text - 2 * gap;
  // The code pane gets just the 72 columns that it needs.
  const int code = std::max(theme::scaled(580), rest / 2);
  page_->setSizes({text, rest + gap});
  upperRow_->setSizes({rest - parameters, parameters});
  lowerRow_->setSizes({code, rest - code});
  stack_->setSizes({room.height() * 52 / 100, room.height() * 48 / 100});
}

void PaneLayout::showParts() {
  const Pane* filling = bare_ ? parts_.view : filling_;
  const auto holds = [&](const QWidget* widget) {
    return filling == nullptr || widget == filling || widget->isAncestorOf(filling);
  };
  const auto takesTurns = [this](const QWidget* part) { return !showsAll() && part->parent() == side_; };
  if (!showsAll() && !takesTurns(takingTurns_.at(tabs_->checkedId()))) tabs_->button(0)->setChecked(true);
  // Those that go are hidden first, or for a moment the others would be pushed aside.
  for (const bool show : {false, true})
    for (int i = 0; i < static_cast<int>(takingTurns_.size()); ++i) {
      QWidget* part = takingTurns_.at(i);
      const bool itsTurn = filling != nullptr || !takesTurns(part) || tabs_->checkedId() == i;
      if ((holds(part) && itsTurn) == show) part->setVisible(show);
      tabs_->button(i)->setVisible(takesTurns(part));
    }
  tabBar_->setVisible(!showsAll() && filling == nullptr);
  for (QWidget* part : std::initializer_list<QWidget*>{parts_.view, side_, upperRow_, stack_})
    part->setVisible(holds(part));
  lowerRow_->setVisible(holds(lowerRow_) && form_ != Form::AllInTabs);
  lower_->setVisible(!lowerRow_->isHidden());
  QWidget* holder = showsAll() && filling == nullptr ? lower_ : this;
  if (parts_.transport->parent() != holder)
    columnOf(*holder).insertWidget(holder == this ? 1 : 0, parts_.transport);
  parts_.transport->setVisible(!bare_);
  layout()->setContentsMargins(bare_ ? QMargins() : pageMargins);
}

void PaneLayout::bringForward(const QWidget* part) {
  if (showsAll() || part->parent() != side_) return;
  tabs_->button(static_cast<int>(std::ranges::find(takingTurns_, part) - takingTurns_.begin()))->click();
}

void PaneLayout::fillWith(const Pane* pane) {
  filling_ = pane;
  showParts();
}

void PaneLayout::setBare(bool bare) {
  bare_ = bare;
  showParts();
}

PaneLayout::Memory PaneLayout::memory() const {
  Memory memory{.tab = tabs_->checkedId()};
  if (showsAll() && filling_ == nullptr && !bare_)
    for (const QSplitter* splitter : {page_, stack_, upperRow_, lowerRow_})
      memory.splits.push_back(splitter->sizes());
  return memory;
}

void PaneLayout::recall(const Memory& memory) {
  tabs_->button(memory.tab)->click();
  if (!showsAll() || memory.splits.empty()) return;
  auto sizes = memory.splits.begin();
  for (QSplitter* splitter : {page_, stack_, upperRow_, lowerRow_}) splitter->setSizes(*sizes++);
}

}  // namespace spindrift
