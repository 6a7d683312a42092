#include "app/ui/main_window.h"

#include <QSettings>
#include <QShortcut>
#include <QStackedWidget>

#include <QDragEnterEvent>
#include <QFile>
#include <QMimeData>
#include "app/ui/contents/contents_page.h"
#include "app/ui/files/export_menu.h"
#include "app/ui/files/file_menu.h"
#include "app/ui/keys_dialog.h"
#include "app/ui/lab/sweep_tool.h"
#include "app/ui/lesson_page.h"
#include "app/ui/text/text_pane.h"
#include "app/ui/theme.h"
#include "app/ui/top_bar.h"
#include "lessons/catalog.h"

namespace spindrift {
namespace {

constexpr auto themeKey = "look/theme";

}  // namespace

MainWindow::MainWindow(Graphics* graphics, const QString& progressFolder)
    : player_(graphics, starts_),
      progress_(player_, progressFolder),
      notice_(new Notice(this)),
      fileMenu_(new FileMenu(player_, progress_, *notice_, this)) {
  theme::apply(QSettings().value(themeKey) == "light" ? Shade::Light : Shade::Dark);
  build();
  setAcceptDrops(true);
  connect(fileMenu_, &FileMenu::fileWanted, this, &MainWindow::openFile);
  connect(fileMenu_, &FileMenu::textWanted, this, &MainWindow::openText);
  connect(&watcher_, &PageWatcher::saved, this, &MainWindow::reload);
  connect(&progress_, &ProgressKeeper::noticed, this, [this] {
    if (isVisible()) notice_->warn(progress_.takeNotice());
  });
  const auto key = [this](Qt::Key which, const auto& action) {
    connect(new QShortcut(which, this), &QShortcut::activated, this, action);
  };
  key(Qt::Key_PageDown, [this] { turn(1); });
  key(Qt::Key_PageUp, [this] { turn(-1); });
  key(Qt::Key_F11, [this] { setFullScreen(!isFullScreen()); });
  key(Qt::Key_Question, [this] { emit bar_->keysWanted(); });
  key(Qt::Key_Escape, [this] {
    if (!page_->showAllPanes()) setFullScreen(false);
  });
}

// The pages must go before the player that they show.
MainWindow::~MainWindow() {
  delete takeCentralWidget();
}

void MainWindow::build() {
  delete takeCentralWidget();
  auto* central = new QWidget;
  pages_ = new QStackedWidget;
  contents_ = new ContentsPage(player_.graphics(), starts_, progress_);
  page_ = new LessonPage(player_);
  bar_ = new TopBar(*fileMenu_, *new ExportMenu(player_, page_->plots(), progress_, *notice_, central));
  pages_->addWidget(contents_);
  pages_->addWidget(page_);
  auto* column = makeLayout<QVBoxLayout>(central, {}, 0);
  column->addWidget(bar_);
  column->addWidget(pages_, 1);

  connect(bar_, &TopBar::contentsWanted, this, [this] { open(nullptr); });
  connect(bar_, &TopBar::turnWanted, this, &MainWindow::turn);
  connect(bar_, &TopBar::lessonWanted, this, &MainWindow::open);
  connect(bar_, &TopBar::keysWanted, this, [this] { makeKeysDialog(lesson(), this)->open(); });
  // Queued, since it deletes the button that asked.
  connect(bar_, &TopBar::themeWanted, this, &MainWindow::switchTheme, Qt::QueuedConnection);
  connect(contents_, &ContentsPage::lessonWanted, this, &MainWindow::open);
  connect(bar_, &TopBar::found, this, [this](const Lesson* found, const QString& words) {
    open(found);
    page_->text().point(words);
  });
  connect(&page_->text(), &TextPane::lessonWanted, this, &MainWindow::open);
  connect(&page_->text(), &TextPane::fileWanted, this, &MainWindow::openFile);
  connect(&page_->text(), &TextPane::noticed, notice_, &Notice::warn);
  setCentralWidget(central);
  showPlace();
}

const Lesson* MainWindow::lesson() const {
  return onLesson_ ? &player_.lesson() : nullptr;
}

void MainWindow::open(const Lesson* lesson) {
  if (lesson != nullptr) return openPage(builtInPage(*lesson));
  player_.setPlaying(false);
  progress_.flush();
  arrive(false);
}

void MainWindow::openPage(std::shared_ptr<const Page> page) {
  const std::vector<Change> sliders = progress_.slidersOf(*page);
  Notebook notebook = progress_.notebookOf(*page);
  player_.open(std::move(page), sliders, std::move(notebook));
  arrive(true);
}

// A teacher's page stays, if it is about the same lesson.
void MainWindow::openExperiment(const Experiment& experiment) {
  const auto page = lesson() == experiment.lesson ? player_.sharedPage() : builtInPage(*experiment.lesson);
  player_.open(page, experiment, progress_.notebookOf(*page));
  arrive(true);
}

void MainWindow::openFile(const QString& path) {
  const bool opened = notice_->attempt({}, [&] {
    if (!isPageFile(path)) return openExperiment(readExperiment(path));
    const auto page = readPage(path);
    if (page->lesson == nullptr)
      throw InputError(tr("cannot open %1").arg(faultText(*page, page->faults.front())));
    openPage(page);
  });
  if (opened) progress_.noteRecent(path);
}

void MainWindow::openText(const QString& text) {
  notice_->attempt({}, [&] {
    try {
      openExperiment(parseExperiment(text));
    } catch (const InputError& error) {
      throw InputError(tr("cannot open that text: %1").arg(error.message()));
    }
  });
}

void MainWindow::reload(const QString& path) {
  notice_->attempt({}, [&] {
    const auto page = readPage(path);
    if (page->lesson == nullptr)
      throw InputError(tr("the page stays as it was: %1").arg(faultText(*page, page->faults.front())));
    player_.reload(page);
    showPlace();
  });
}

void MainWindow::resume() {
  const QString place = progress_.stored().place;
  const auto known = std::ranges::find(course(), place.toStdString(), &Lesson::id);
  if (known != course().end()) return open(*known);
  if (isPageFile(place) && QFile::exists(place)) openFile(place);
}

void MainWindow::arrive(bool onLesson) {
  onLesson_ = onLesson;
  if (player_.graphics() != nullptr && !player_.graphics()->edits().empty()) player_.editLook({});
  watcher_.watch(onLesson ? player_.page().path : QString());
  progress_.update(
      [&](StoredProgress& progress) { progress.place = onLesson ? player_.page().key() : QString(); });
  showPlace();
  if (onLesson) page_->offerHints();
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
    openFile(files.front().toLocalFile());
  else
    openText(event->mimeData()->text());
}

void MainWindow::showPlayer() {
  onLesson_ = true;
  showPlace();
}

void MainWindow::showPlace() {
  const bool screensaver = isFullScreen() && onLesson_ && lesson()->screensaver;
  bar_->showPlace(onLesson_ ? &player_.page() : nullptr);
  fileMenu_->setHasRun(onLesson_);
  bar_->setHidden(screensaver);
  page_->setScreensaver(screensaver);
  pages_->setCurrentIndex(onLesson_ ? 1 : 0);
  pages_->currentWidget()->setFocus();
  setWindowTitle(onLesson_ ? elided(player_.page().title, 100) + " – Spindrift" : "Spindrift");
}

// The contents come before the first lesson.
void MainWindow::turn(int pages) {
  if (onLesson_ && !player_.page().path.isEmpty()) return;
  const Lesson* next = onLesson_ ? lessonAfter(*lesson(), pages) : pages > 0 ? course().front() : nullptr;
  if (next != nullptr || pages < 0) open(next);
}

void MainWindow::switchTheme() {
  // Every pane is made anew, which would end it half-way.
  if (const auto* sweep = findChild<SweepTool*>(); sweep != nullptr && sweep->running())
    return notice_->warn(tr("A sweep is running. Let it end, or cancel it, and then change the theme."));
  theme::apply(theme::shade() == Shade::Dark ? Shade::Light : Shade::Dark);
  QSettings().setValue(themeKey, theme::shade() == Shade::Light ? "light" : "dark");
  build();
}

void MainWindow::setFullScreen(bool on) {
  setWindowState(windowState().setFlag(Qt::WindowFullScreen, on));
  showPlace();
}

}  // namespace spindrift
