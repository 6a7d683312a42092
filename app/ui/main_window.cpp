#include "app/ui/main_window.h"

#include <QSettings>
#include <QShortcut>
#include <QStackedWidget>

#include "app/ui/contents/contents_page.h"
#include "app/ui/keys_dialog.h"
#include "app/ui/lesson_page.h"
#include "app/ui/theme.h"
#include "app/ui/top_bar.h"
#include "lessons/catalog.h"
#include "lessons/sources.h"

namespace spindrift {
namespace {

constexpr auto themeKey = "look/theme";

}  // namespace

MainWindow::MainWindow(Graphics* graphics) : player_(graphics, starts_) {
  theme::apply(QSettings().value(themeKey) == "light" ? Shade::Light : Shade::Dark);
  build();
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
  bar_ = new TopBar;
  pages_ = new QStackedWidget;
  contents_ = new ContentsPage(player_.graphics(), starts_);
  page_ = new LessonPage(player_);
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
  connect(page_, &LessonPage::lessonWanted, this, &MainWindow::open);
  showPlace();
  setCentralWidget(central);
}

const Lesson* MainWindow::lesson() const {
  return onLesson_ ? &player_.lesson() : nullptr;
}

void MainWindow::open(const Lesson* lesson) {
  onLesson_ = lesson != nullptr;
  if (player_.graphics() != nullptr && !player_.graphics()->edits().empty()) player_.editLook({});
  if (onLesson_)
    player_.open(*lesson);
  else
    player_.setPlaying(false);
  showPlace();
  if (onLesson_) page_->offerHints();
}

void MainWindow::showPlayer() {
  onLesson_ = true;
  showPlace();
}

void MainWindow::showPlace() {
  const bool screensaver = isFullScreen() && onLesson_ && lesson()->screensaver;
  bar_->showPlace(lesson());
  bar_->setHidden(screensaver);
  page_->setScreensaver(screensaver);
  pages_->setCurrentIndex(onLesson_ ? 1 : 0);
  pages_->currentWidget()->setFocus();
  setWindowTitle(onLesson_ ? titleOf(*lesson()) + " – Spindrift" : "Spindrift");
}

// The contents come before the first lesson.
void MainWindow::turn(int pages) {
  const Lesson* next = onLesson_ ? lessonAfter(*lesson(), pages) : pages > 0 ? course().front() : nullptr;
  if (next != nullptr || pages < 0) open(next);
}

void MainWindow::switchTheme() {
  theme::apply(theme::shade() == Shade::Dark ? Shade::Light : Shade::Dark);
  QSettings().setValue(themeKey, theme::shade() == Shade::Light ? "light" : "dark");
  build();
}

void MainWindow::setFullScreen(bool on) {
  setWindowState(windowState().setFlag(Qt::WindowFullScreen, on));
  showPlace();
}

}  // namespace spindrift
