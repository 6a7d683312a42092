#include "app/ui/panes/code/phase_tabs.h"

#include "app/ui/kit/widgets.h"
#include "lessons/course/inside/novelty.h"

namespace spindrift {

PhaseTabs::PhaseTabs() {
  setObjectName("tabs");
  makeLayout<FlowLayout>(this, {}, 3);
}

void PhaseTabs::showTabs(const Lesson& lesson, std::span<const Listing* const> listings, int phases) {
  familiar_.clear();
  for (QPushButton* tab : findChildren<QPushButton*>()) {
    // It may be the one whose click is being answered.
    tab->setParent(nullptr);
    tab->hide();
    tab->deleteLater();
  }
  for (int i = 0; i < sizeOf(listings); ++i) {
    const QString id = QString::fromStdString(listings[i]->id);
    auto* tab = makeButton(i < phases ? QString("%1 %2").arg(i + 1).arg(id) : id, id, "tab");
    const bool added = addsToListing(lesson, *listings[i]);
    tab->setProperty("added", added);
    tab->setAccessibleName(tab->text());
    if (i < phases && !added) familiar_.push_back(tab);
    tab->setToolTip(
        id + '\n' +
        (i < phases ? tr("Phase %1 of each frame.").arg(i + 1) : tr("More of this lesson's code.")) +
        (added ? ' ' + tr("It has lines that are new in this lesson.") : QString()));
    tab->setCheckable(true);
    connect(tab, &QPushButton::clicked, this, [this, id] { emit chosen(id.toStdString()); });
    layout()->addWidget(tab);
    tab->show();
  }
}

void PhaseTabs::check(const std::string& id) {
  for (QPushButton* tab : findChildren<QPushButton*>())
    tab->setChecked(tab->objectName().toStdString() == id);
  fitOneRow();
}

void PhaseTabs::resizeEvent(QResizeEvent* /*event*/) {
  fitOneRow();
}

// A second row costs two lines of code, so a few familiar phases show only their numbers if that saves it.
void PhaseTabs::fitOneRow() {
  constexpr int mostNameless = 5;
  const auto nameAll = [this] {
    for (QPushButton* tab : familiar_) tab->setText(tab->accessibleName());
  };
  const auto fits = [this] { return layout()->sizeHint().width() <= width(); };
  nameAll();
  int nameless = 0;
  for (QPushButton* tab : familiar_) {
    if (fits() || nameless == mostNameless) break;
    if (tab->isChecked()) continue;
    tab->setText(tab->accessibleName().section(' ', 0, 0));
    ++nameless;
  }
  if (!fits()) nameAll();
}

}  // namespace spindrift
