#include "app/ui/window/pane_layout.h"

#include <QButtonGroup>
#include <QEvent>
#include <QSplitter>
#include "app/ui/kit/theme.h"
#include "app/ui/kit/widgets.h"

namespace spindrift {

namespace {

constexpr QMargins pageMargins(14, 8, 10, 10);
constexpr int gap = 8;

QSplitter* split(Qt::Orientation orientation, const QWidgetList& parts) {
  auto* splitter = new QSplitter(orientation);
  splitter->setHandleWidth(gap);
  splitter->setChildrenCollapsible(false);
  for (QWidget* part : parts) splitter->addWidget(part);
  return splitter;
}

QWidget* makeColumn() {
  auto* column = new QWidget;
  makeLayout<QVBoxLayout>(column, {}, gap);
  return column;
}

QVBoxLayout& columnOf(QWidget& widget) {
  return *static_cast<QVBoxLayout*>(widget.layout());
}

}  // namespace

PaneLayout::PaneLayout(const Parts& parts, const Workspace& workspace)
    : parts_(parts),
      workspace_(workspace),
      takingTurns_{parts.text, parts.parameters, parts.drawer, parts.plots},
      tabBar_(new QWidget),
      tabs_(new QButtonGroup(this)),
      left_(makeColumn()),
      stage_(makeColumn()),
      right_(makeColumn()),
      columns_(split(Qt::Horizontal, {left_, right_})),
      middle_(split(Qt::Vertical, {stage_})) {
  auto* row = makeLayout<FlowLayout>(tabBar_, {}, 3);
  columnOf(*left_).addWidget(tabBar_);
  for (QWidget* part : takingTurns_) {
    auto* tab = makeButton(part->accessibleName(), part->objectName() + "Tab", "tab");
    tab->setCheckable(true);
    tabs_->addButton(tab, row->count());
    row->addWidget(tab);
    columnOf(*left_).addWidget(part, 1);
  }
  tabs_->button(theme::projecting() ? 1 : 0)->setChecked(true);
  // The view never changes its parent, which would cost a GL widget its picture.
  columnOf(*stage_).addWidget(parts.view, 1);
  columnOf(*stage_).addWidget(parts.transport);
  columns_->insertWidget(1, middle_);
  makeLayout<QVBoxLayout>(this, pageMargins, 0)->addWidget(columns_);
  // That of the smallest form, which it takes in time.
  layout()->setSizeConstraint(QLayout::SetNoConstraint);
  setMinimumSize(theme::scaled(300) + 400, theme::scaled(180) + 220);

  connect(tabs_, &QButtonGroup::idClicked, this, &PaneLayout::placeParts);
  connect(&workspace, &Workspace::rearranged, this, &PaneLayout::followWorkspace);
  connect(&workspace, &Workspace::drawerChanged, this, [this] {
    moved_.clear();
    placeParts();
    shareRoom();
  });
  for (const QSplitter* splitter : {columns_, middle_})
    connect(splitter, &QSplitter::splitterMoved, this,
            [this, splitter] { moved_[splitter->orientation()] = splitter->sizes(); });
  parts.drawer->installEventFilter(this);
  placeParts();
}

PaneLayout::Form PaneLayout::formFor(QSize size) {
  if (!theme::projecting() && size.width() >= theme::scaled(1200) && size.height() >= theme::scaled(540))
    return Form::Whole;
  return size.height() >= theme::scaled(460) ? Form::PlotsBelow : Form::AllInTabs;
}

PaneLayout::Plan PaneLayout::plan() const {
  const Layout wanted = workspace_.layout();
  if (bare_ || (wanted == Layout::View && !workspace_.showsText())) return {};
  if (form_ != Form::Whole)
    return {.left = {takingTurns_.at(tabs_->checkedId())},
            .below = form_ == Form::PlotsBelow ? parts_.plots : nullptr};
  const QWidgetList text = workspace_.showsText() ? QWidgetList{parts_.text} : QWidgetList();
  switch (wanted) {
    case Layout::Reading:
      return {text, {}, workspace_.hasDrawer() ? parts_.drawer : nullptr, {parts_.parameters, parts_.plots}};
    case Layout::Plotting:
      return {text, {parts_.parameters}, nullptr, {parts_.plots}};
    case Layout::Code:
      return {text, {parts_.parameters}, nullptr, {workspace_.hasDrawer() ? parts_.drawer : parts_.plots}};
    case Layout::Text:
      return {text, {parts_.parameters}};
    case Layout::View:
      break;
  }
  return {text};
}

void PaneLayout::resizeEvent(QResizeEvent* /*event*/) {
  // What they need depends on the window's height.
  parts_.plots->updateGeometry();
  if (std::exchange(form_, formFor(size())) != form_) {
    moved_.clear();
    placeParts();
  }
  shareRoom();
}

// Short code leaves the view more room.
bool PaneLayout::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::LayoutRequest) shareRoom();
  return false;
}

void PaneLayout::followWorkspace() {
  const Layout wanted = workspace_.layout();
  QWidget* plotting = form_ == Form::AllInTabs ? parts_.plots : parts_.parameters;
  moved_.clear();
  bringForward(wanted == Layout::Plotting ? plotting : wanted == Layout::Code ? parts_.drawer : parts_.text);
  placeParts();
  shareRoom();
}

void PaneLayout::placeParts() {
  QAbstractButton* plotsTab = tabs_->buttons().back();
  if (form_ == Form::PlotsBelow && plotsTab->isChecked()) tabs_->button(0)->setChecked(true);
  QAbstractButton* drawerTab = tabs_->button(2);
  if (!workspace_.hasDrawer() && drawerTab->isChecked()) tabs_->button(0)->setChecked(true);
  drawerTab->setVisible(workspace_.hasDrawer());
  const Plan now = plan();
  const QWidgetList shown = now.left + now.underTransport + now.right + QWidgetList{now.below};
  // Those that go are hidden first, or for a moment the others would be pushed aside.
  for (QWidget* part : takingTurns_)
    if (!shown.contains(part)) part->hide();
  for (const auto& [column, parts] :
       {std::pair{left_, now.left}, {stage_, now.underTransport}, {right_, now.right}})
    for (QWidget* part : parts) {
      const bool fills = part != parts_.parameters || column == left_;
      if (part->parent() != column)
        columnOf(*column).insertWidget(!fills && column == right_ ? 0 : -1, part, fills ? 1 : 0);
    }
  if (now.below != nullptr && now.below->parent() != middle_) middle_->addWidget(now.below);
  // Beneath the sliders, the plots are the first to have what they need.
  parts_.plots->setSizePolicy(QSizePolicy::Preferred,
                              now.right.size() > 1 ? QSizePolicy::Minimum : QSizePolicy::Preferred);
  for (QWidget* part : takingTurns_)
    if (shown.contains(part)) part->show();
  tabBar_->setVisible(form_ != Form::Whole);
  plotsTab->setVisible(form_ == Form::AllInTabs);
  left_->setVisible(!now.left.empty());
  right_->setVisible(!now.right.empty());
  parts_.transport->setVisible(!bare_);
  layout()->setContentsMargins(bare_ ? QMargins() : pageMargins);
}

void PaneLayout::shareRoom() {
  const QSize room = size().shrunkBy(pageMargins);
  const auto share = [&](int percent, int least, int most) {
    return std::clamp(room.width() * percent / 100, theme::scaled(least), theme::scaled(most));
  };
  // The code gets just the 72 columns that it needs.
  const int code = theme::scaled(584);
  const Plan now = plan();
  const Layout wanted = workspace_.layout();
  int left = wanted == Layout::Text ? share(56, 400, 860) : share(26, 300, 460);
  if (form_ != Form::Whole && wanted != Layout::Text)
    left = theme::projecting() ? theme::scaled(300) : share(48, 300, 580);
  const int rest = room.width() - (now.left.empty() ? 0 : left + gap) - (now.right.empty() ? 0 : gap);
  const int right = now.right.empty() ? 0
                    : wanted == Layout::Reading
                        ? std::clamp(rest - code, theme::scaled(330), share(28, 390, 560))
                    : wanted == Layout::Code ? std::max(code, rest / 2)
                                             : rest * 58 / 100;
  const int below = labOpen_ && now.below == parts_.drawer ? 48 : 40;
  QList<int> heights(middle_->count(), room.height() * below / 100);
  if (now.below == parts_.drawer) heights.back() = std::min(heights.back(), now.below->sizeHint().height());
  heights.front() = room.height() - heights.back() - gap;
  layout()->activate();
  for (const auto& [splitter, sizes] :
       {std::pair{columns_, QList{left, rest - right, right}}, {middle_, heights}})
    splitter->setSizes(moved_.contains(splitter->orientation()) ? moved_.at(splitter->orientation()) : sizes);
}

void PaneLayout::bringForward(const QWidget* part) {
  if (form_ == Form::Whole) return;
  tabs_->button(static_cast<int>(std::ranges::find(takingTurns_, part) - takingTurns_.begin()))->click();
}

void PaneLayout::setBare(bool bare) {
  bare_ = bare;
  placeParts();
  shareRoom();
}

void PaneLayout::setLabOpen(bool open) {
  if (std::exchange(labOpen_, open) != open) shareRoom();
}

PaneLayout::Memory PaneLayout::memory() const {
  return {moved_, tabs_->checkedId()};
}

void PaneLayout::recall(const Memory& memory) {
  tabs_->button(memory.tab)->click();
  moved_ = memory.splits;
  shareRoom();
}

}  // namespace spindrift
