#include "app/ui/window/main_window.h"

#include <QApplication>
#include <QDragEnterEvent>
#include <QMimeData>
#include <QShortcut>
#include <QStackedWidget>

#include "app/ui/kit/keyboard_focus.h"
#include "app/ui/kit/spoken.h"
#include "app/ui/kit/theme.h"
#include "app/ui/kit/touch.h"
#include "app/ui/kit/typing.h"
#include "app/ui/panes/contents/contents_page.h"
#include "app/ui/panes/text/text_pane.h"
#include "app/ui/window/export_menu.h"
#include "app/ui/window/file_menu.h"
#include "app/ui/window/keys_dialog.h"
#include "app/ui/window/lesson_page.h"
#include "app/ui/window/marks_dialog.h"
#include "app/ui/window/tools_menu.h"
#include "app/ui/window/top_bar.h"
#include "app/ui/window/view_menu.h"
#include "lessons/kit/input_error.h"

namespace spindrift {

MainWindow::MainWindow(Graphics* graphics, const QString& progressFolder, Site* site)
    : player_(graphics, starts_),
      progress_(player_, progressFolder),
      whereabouts_(player_, progress_, site),
      focus_(new KeyboardFocus(this)) {
  player_.opensPaused = preferences_.opensPaused;
  keepWorkspacePreferences();
  build();
  addKeys();
  followWhereabouts();
  setAcceptDrops(true);
  new Typing(*this);
  scrollByTouch(*this);
  connect(&player_.desk(), &Desk::replaced, this, [this](const QString& what) { notice_->offerUndo(what); });
  // Its button would undo something else by now.
  connect(&player_.desk().history(), &QUndoGroup::indexChanged, this, [this] { notice_->withdrawUndo(); });
  connect(&progress_, &ProgressKeeper::noticed, this, [this] {
    if (isVisible()) notice_->warn(progress_.takeNotice());
  });
}

void MainWindow::keepWorkspacePreferences() {
  Workspace& workspace = player_.workspace();
  workspace.setEveryTool(preferences_.everyTool);
  workspace.setPlotsSeconds(preferences_.plotsSeconds);
  for (const auto changed : {&Workspace::toolsChanged, &Workspace::unitChanged})
    connect(&workspace, changed, this, [this, &workspace] {
      const std::pair now(workspace.hasEveryTool(), workspace.plotsSeconds());
      if (now == std::pair(preferences_.everyTool, preferences_.plotsSeconds)) return;
      std::tie(preferences_.everyTool, preferences_.plotsSeconds) = now;
      preferences_.store();
    });
}

void MainWindow::followWhereabouts() {
  connect(&whereabouts_, &Whereabouts::moved, this, [this] {
    if (lesson() == nullptr) notice_->withdrawUndo();
    showPlace();
  });
  connect(&whereabouts_, &Whereabouts::attempting, this, [this] { notice_->hide(); });
  connect(&whereabouts_, &Whereabouts::explained, this,
          [this](const QString& what) { notice_->explain(what); });
  connect(&whereabouts_, &Whereabouts::refused, this, [this](const QString& why) { notice_->warn(why); });
}

void MainWindow::showKeys() {
  makeKeysDialog(lesson(), this)->open();
}

void MainWindow::addKeys() {
  const auto key = [this](QKeyCombination which, const auto& action) {
    connect(new QShortcut(which, this), &QShortcut::activated, this, action);
  };
  key(Qt::Key_PageDown, [this] { whereabouts_.turn(1); });
  key(Qt::Key_PageUp, [this] { whereabouts_.turn(-1); });
  key(Qt::Key_F11, [this] { setFullScreen(!isFullScreen()); });
  key(Qt::Key_Question, [this] { showKeys(); });
  key(Qt::Key_F6, [this] { focus_->goToNextPane(true); });
  key(Qt::SHIFT | Qt::Key_F6, [this] { focus_->goToNextPane(false); });
  key(Qt::Key_F1, [this] {
    const QString words = focusWidget() != nullptr ? explanationOf(*focusWidget()) : QString();
    if (words.isEmpty()) showKeys();
    notice_->explain(words);
  });
  key(Qt::Key_Escape, [this] {
    if (notice_->isVisible()) return notice_->hide();
    if (player_.clock().seekProgress()) return player_.clock().cancelSeek();
    if (lesson() != nullptr && bar_->isVisible() && player_.workspace().layout() != Layout::Reading)
      return player_.workspace().arrange(Layout::Reading);
    setFullScreen(false);
  });
}

// The pages must go before the player that they show.
MainWindow::~MainWindow() {
  player_.desk().history().disconnect(this);
  delete takeCentralWidget();
}

void MainWindow::build() {
  delete takeCentralWidget();
  speak(language());
  theme::apply(preferences_);
  setWindowIcon(QIcon(":/resources/icons/spindrift.svg"));
  auto* central = new QWidget;
  notice_ = new Notice(central);
  fileMenu_ = new FileMenu(player_, whereabouts_.navigator(), progress_, *notice_, central);
  auto* viewMenu = new ViewMenu(preferences_, central);
  pages_ = new QStackedWidget;
  contents_ = new ContentsPage(player_, starts_, progress_);
  page_ = new LessonPage(player_);
  const Saver saver(central, *notice_, preferences_);
  bar_ = new TopBar({fileMenu_, new ExportMenu(player_, page_->plots(), progress_, saver),
                     new ToolsMenu(player_, page_), viewMenu},
                    player_.workspace(), progress_);
  pages_->addWidget(contents_);
  pages_->addWidget(page_);
  auto* column = makeLayout<QVBoxLayout>(central, {}, 0);
  column->addWidget(bar_);
  column->addWidget(pages_, 1);

  connect(bar_, &TopBar::contentsWanted, this, [this] { whereabouts_.open(nullptr); });
  connect(bar_, &TopBar::turnWanted, &whereabouts_, &Whereabouts::turn);
  connect(bar_, &TopBar::lessonWanted, &whereabouts_, &Whereabouts::open);
  connect(viewMenu, &ViewMenu::keysWanted, this, &MainWindow::showKeys);
  // Queued, since they delete the menu that asked.
  connect(viewMenu, &ViewMenu::preferred, this, &MainWindow::prefer, Qt::QueuedConnection);
  connect(viewMenu, &ViewMenu::languageWanted, this, &MainWindow::changeLanguage, Qt::QueuedConnection);
  connect(fileMenu_, &FileMenu::fileWanted, this,
          [this](const QString& path) { whereabouts_.openFile(path); });
  connect(fileMenu_, &FileMenu::textWanted, &whereabouts_, &Whereabouts::openText);
  connect(fileMenu_, &FileMenu::markingWanted, this, [this, saver] {
    player_.clock().setPlaying(false);
    markInWindow(player_.sharedPage(), saver);
  });
  connect(contents_, &ContentsPage::lessonWanted, &whereabouts_, &Whereabouts::open);
  connect(bar_, &TopBar::found, this, [this](const Lesson* found, const QString& words) {
    whereabouts_.open(found);
    page_->text().point(words);
  });
  connect(&page_->text(), &TextPane::lessonWanted, &whereabouts_, &Whereabouts::open);
  connect(&page_->text(), &TextPane::fileWanted, this,
          [this](const QString& path) { whereabouts_.openFile(path, Whereabouts::Asker::Page); });
  connect(&page_->text(), &TextPane::read, &progress_, &ProgressKeeper::noteRead);
  connect(notice_, &Notice::undoWanted, &player_.desk().history(), &QUndoGroup::undo);
  connect(&page_->text(), &TextPane::noticed, notice_, &Notice::warn);
  setCentralWidget(central);
  showPlace();
}

void MainWindow::showEvent(QShowEvent* /*event*/) {
  pages_->currentWidget()->setFocus();
  notice_->warn(progress_.takeNotice());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (event->mimeData()->hasUrls() || event->mimeData()->hasText()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
  const QList<QUrl> files = event->mimeData()->urls();
  if (!files.isEmpty() && files.front().isLocalFile())
    whereabouts_.openFile(files.front().toLocalFile());
  else
    whereabouts_.openText(event->mimeData()->text());
}

void MainWindow::showPlace() {
  const bool onLesson = lesson() != nullptr;
  const bool screensaver = isFullScreen() && onLesson && lesson()->screensaver;
  bar_->showPlace(onLesson ? &player_.page() : nullptr, whereabouts_.unit());
  fileMenu_->setHasRun(onLesson);
  bar_->setHidden(screensaver);
  page_->setScreensaver(screensaver);
  pages_->setCurrentIndex(onLesson ? 1 : 0);
  pages_->currentWidget()->setFocus();
  setWindowTitle(onLesson ? elided(player_.page().title, 100) + " – Spindrift" : "Spindrift");
}

// Every pane is made anew. The run is the player's, and so goes on.
void MainWindow::prefer(const Preferences& preferences) {
  LessonPage::Memory memory = page_->memory();
  if (preferences.textScale() != preferences_.textScale()) memory.layout.splits.clear();
  if (preferences.projector != preferences_.projector) memory.layout.tab = preferences.projector ? 1 : 0;
  if (preferences.opensPaused != preferences_.opensPaused) player_.opensPaused = preferences.opensPaused;
  const bool commas = preferences_.decimalCommas;
  preferences_ = preferences;
  // That is chosen in another menu, perhaps since this one was made.
  preferences_.decimalCommas = commas;
  preferences_.store();
  build();
  // The panes must have their sizes before a place in the text means anything.
  centralWidget()->show();
  layout()->activate();
  page_->recall(memory);
  pages_->currentWidget()->setFocus();
}

void MainWindow::changeLanguage(const Language* language) {
  Preferences preferences = preferences_;
  preferences.language = language;
  speak(language != nullptr ? *language : systemLanguage());
  if (player_.page().path.isEmpty()) player_.reload(builtInPage(player_.lesson()));
  prefer(preferences);
}

void MainWindow::openPagesPaused() {
  player_.opensPaused = true;
}

bool MainWindow::focusNextPrevChild(bool next) {
  focus_->goToNextStop(next);
  return true;
}

void MainWindow::setFullScreen(bool on) {
  setWindowState(windowState().setFlag(Qt::WindowFullScreen, on));
  showPlace();
}

}  // namespace spindrift
