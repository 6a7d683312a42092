#include "app/ui/code/code_pane.h"

#include <QApplication>
#include <QClipboard>
#include <QResizeEvent>

#include "app/ui/code/code_view.h"
#include "app/ui/theme.h"

namespace spindrift {

CodePane::CodePane(Player& player)
    : Pane("codePane"),
      player_(player),
      tabRows_(makeLayout<QVBoxLayout>(nullptr, {}, 0)),
      view_(new CodeView),
      files_(makeLabel({}, "muted")),
      copy_(makeButton(tr("Copy"), "copy", "link")) {
  setProperty("role", "card");
  setMinimumSize(300, 150);
  files_->setObjectName("files");
  files_->setFont(fontFor(Face::Numbers, 11));
  files_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  auto* header = makeLayout<QHBoxLayout>(nullptr, {4, 0, 4, 0}, 6);
  header->addLayout(tabRows_, 1);
  header->addWidget(fillButton(), 0, Qt::AlignTop);
  auto* footer = makeLayout<QHBoxLayout>(nullptr, {8, 0, 6, 0}, 6);
  footer->addWidget(files_, 1);
  footer->addWidget(copy_);
  auto* column = makeLayout<QVBoxLayout>(this, {6, 9, 4, 5}, 4);
  column->addLayout(header);
  column->addWidget(view_, 1);
  column->addLayout(footer);

  connect(copy_, &QPushButton::clicked, this, &CodePane::copy);
  connect(&player, &Player::lessonOpened, this, &CodePane::openLesson);
  connect(&player, &Player::valuesChanged, this, &CodePane::followPhases);
  connect(&player, &Player::codeWanted, this, &CodePane::select);
  openLesson();
}

void CodePane::openLesson() {
  listings_.clear();
  followPhases();
  select(player_.lesson().newCode);
}

void CodePane::followPhases() {
  const Lesson& lesson = player_.lesson();
  std::vector<const Listing*> listings;
  for (int phase = 0; phase < sizeOf(lesson.phases); ++phase)
    if (player_.state().rounds(phase) > 0) listings.push_back(&lesson.phases[phase]);
  runningPhases_ = sizeOf(listings);
  for (const Listing& listing : lesson.drawingCode) listings.push_back(&listing);
  if (listings == listings_) return;

  // A phase that has just been switched on is what the learner wants to see.
  std::string wanted = selected_;
  for (const Listing* listing : listings)
    if (std::ranges::count(listings_, listing) == 0) {
      wanted = listing->id;
      break;
    }
  listings_ = std::move(listings);
  buildTabs();
  select(wanted);
}

void CodePane::buildTabs() {
  delete tabs_;
  tabs_ = new QWidget;
  tabs_->setObjectName("tabs");
  tabs_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  auto* rows = makeLayout<QVBoxLayout>(tabs_, {}, 3);
  QHBoxLayout* row = nullptr;
  int room = 0;
  for (int i = 0; i < sizeOf(listings_); ++i) {
    const QString id = QString::fromStdString(listings_[i]->id);
    auto* tab = makeButton(i < runningPhases_ ? QString("%1 %2").arg(i + 1).arg(id) : id, id, "tab");
    tab->setToolTip(i < runningPhases_ ? tr("Phase %1 of each frame").arg(i + 1)
                                       : tr("More of this lesson's code"));
    tab->setCheckable(true);
    tab->setChecked(listings_[i]->id == selected_);
    connect(tab, &QPushButton::clicked, this, [this, id] { select(id.toStdString()); });
    const int wide = tab->sizeHint().width() + 3;
    if (row == nullptr || wide > room) {
      rows->addLayout(row = makeLayout<QHBoxLayout>(nullptr, {}, 3));
      row->addStretch();
      room = width() - 44;
    }
    row->insertWidget(row->count() - 1, tab);
    room -= wide;
  }
  tabRows_->addWidget(tabs_);
}

void CodePane::select(const std::string& id) {
  if (listings_.empty()) return view_->showSnippets({});
  const auto found = std::ranges::find(listings_, id, &Listing::id);
  const Listing& listing = found == listings_.end() ? *listings_.front() : **found;
  selected_ = listing.id;
  for (QPushButton* tab : tabs_->findChildren<QPushButton*>())
    tab->setChecked(tab->objectName().toStdString() == selected_);

  const GpuPath path = player_.graphics() != nullptr ? player_.graphics()->gpuPath() : GpuPath::Compute;
  std::vector<Snippet> snippets;
  QStringList files;
  for (const SnippetName& name : listing.snippets)
    if (name.path.value_or(path) == path) files << snippets.emplace_back(cutSnippet(name)).file;
  files.removeDuplicates();
  view_->showSnippets(snippets);
  files_->setText(files.join(", then "));
  files_->setToolTip(files_->text());
}

void CodePane::copy() {
  QApplication::clipboard()->setText(view_->toPlainText() + '\n');
  copy_->setText(tr("Copied"));
  QTimer::singleShot(1200, copy_, [this] { copy_->setText(tr("Copy")); });
}

void CodePane::resizeEvent(QResizeEvent* event) {
  if (event->size().width() != event->oldSize().width()) buildTabs();
}

}  // namespace spindrift
