#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>
#include <QPushButton>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>

#include "app/ui/kit/theme.h"
#include "app/ui/panes/view/composition.h"
#include "app/ui/window/main_window.h"
#include "lessons/chapters/catalog.h"
#include "lessons/course/input/names.h"

namespace spindrift {

// Where each link that sets up the scene begins in the text.
inline std::vector<std::pair<int, QString>> sceneLinksIn(const QTextBrowser& text) {
  std::vector<std::pair<int, QString>> links;
  for (QTextBlock block = text.document()->begin(); block.isValid(); block = block.next())
    for (const QTextLayout::FormatRange& range : block.textFormats())
      if (isSceneLink(range.format.anchorHref()))
        links.emplace_back(block.position() + range.start, range.format.anchorHref());
  return links;
}

// A screen of 1366 × 768, less a title bar and a task bar.
inline constexpr QSize schoolLaptop(1366, 698);

// Uses the real window as a person does. Clicks go to the window at a place, so a control that is
// hidden or covered does not get them.
class WindowDriver {
 public:
  explicit WindowDriver(Graphics* graphics, Site* site = nullptr) : graphics_(graphics), site_(site) {
    QApplication::setOrganizationName("SpindriftTest");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings_.path());
    start();
  }

  QString progressFolder() const { return settings_.filePath("progress"); }
  // As if the program were closed and started again.
  void start() {
    window.reset();
    window = std::make_unique<MainWindow>(graphics_, progressFolder(), site_);
    window->whereabouts().resume();
    window->resize(schoolLaptop);
    window->show();
    window->activateWindow();
    if (!QTest::qWaitForWindowActive(window.get())) throw std::runtime_error("the window did not appear");
  }

  Player& player() const { return window->player(); }
  const Work& work() const { return player().work(); }
  Answer answerTo(const std::string& id) const {
    return work().answers.contains(id) ? work().answers.at(id) : Answer();
  }
  double value(const std::string& id) const {
    return player().state().parameter(indexOf(player().lesson().parameters, id).value());
  }
  double observed(const std::string& id) const {
    return player().state().observe(indexOf(player().lesson().observables, id).value());
  }

  // A visible widget, by a path of names such as "ends>ring". An empty name matches any.
  template <class Widget = QWidget>
  Widget* find(const QString& path) const {
    QApplication::processEvents();
    const QWidget* parent = path.contains('>') ? find(path.section('>', 0, -2)) : window.get();
    const QString name = path.section('>', -1);
    for (Widget* widget : parent->findChildren<Widget*>(name.isEmpty() ? QString() : name))
      if (widget->isVisible()) return widget;
    throw std::runtime_error("nothing visible is called " + path.toStdString());
  }
  bool shows(const QString& name) const {
    QApplication::processEvents();
    return std::ranges::any_of(window->findChildren<QWidget*>(name), &QWidget::isVisible);
  }

  QPoint place(QWidget* widget, QPointF share) const {
    for (QWidget* parent = widget->parentWidget(); parent != nullptr; parent = parent->parentWidget())
      if (auto* area = qobject_cast<QScrollArea*>(parent)) {
        area->ensureWidgetVisible(widget, 0, 0);
      } else if (auto* text = qobject_cast<QTextBrowser*>(parent)) {
        text->verticalScrollBar()->setValue(text->verticalScrollBar()->value() +
                                            widget->mapTo(text, QPoint()).y() - 200);
      }
    return widget->mapTo(window.get(),
                         QPointF(share.x() * widget->width(), share.y() * widget->height()).toPoint());
  }
  void click(QWidget* widget, QPointF share = {0.5, 0.5}, Qt::KeyboardModifiers modifiers = {}) const {
    QTest::mouseClick(window->windowHandle(), Qt::LeftButton, modifiers, place(widget, share));
  }
  void click(const QString& path) const { click(find(path)); }
  // Shift-clicks where the view draws the element with this number.
  void pickByClick(int element) const {
    const Lesson& lesson = player().lesson();
    const auto state = player().shownState().clone();
    state->adjust({.parameter = lesson.roles.pick.value(), .value = double(element)});
    QWidget* view = find("view");
    const Scene scene = sceneOf(player(), view->size() / theme::textScale());
    const Vec2 share = scene.fromWorld(lesson.pickPlace(*state)).value() / scene.size;
    click(view, {share.x, 1 - share.y}, Qt::ShiftModifier);
  }
  void hover(QWidget* widget, QPointF share) const {
    QTest::mouseMove(window->windowHandle(), place(widget, share));
  }
  void drag(QWidget* widget, QPointF from, QPointF to, Qt::MouseButton button = Qt::LeftButton) const {
    QTest::mousePress(window->windowHandle(), button, {}, place(widget, from));
    for (int step = 1; step <= 4; ++step) hover(widget, from + (to - from) * step / 4);
    QTest::mouseRelease(window->windowHandle(), button, {}, place(widget, to));
  }
  void wheel(QWidget* widget, int notches) const {
    const QPoint at = place(widget, {0.5, 0.5});
    QWheelEvent event(at, window->mapToGlobal(at), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
    QSpontaneKeyEvent::setSpontaneous(&event);
    qApp->notify(window->windowHandle(), &event);
  }
  void key(Qt::Key which, Qt::KeyboardModifiers modifiers = {}) const {
    QTest::keyClick(window->windowHandle(), which, modifiers);
  }
  void typeIn(QWidget* field, const QByteArray& text) const {
    click(field);
    key(Qt::Key_A, Qt::ControlModifier);
    for (const char character : text) QTest::keyClick(window->windowHandle(), character);
  }
  void type(const QString& parameter, const QByteArray& text) const {
    typeIn(find<QLineEdit>(parameter + '>'), text);
    key(Qt::Key_Return);
  }
  // Goes down a drop-down list with the arrow keys.
  void select(const QString& path, const QString& words) const {
    auto* box = find<QComboBox>(path);
    box->setFocus();
    while (box->currentIndex() > 0) key(Qt::Key_Up);
    for (int i = 0; i < box->count() && box->currentText() != words; ++i) key(Qt::Key_Down);
    if (box->currentText() != words) throw std::runtime_error("no item is called " + words.toStdString());
  }
  // Opens a button's menu, and walks down through items by their words, with the arrow keys.
  void choose(QWidget* button, const QStringList& items) const {
    QTimer::singleShot(0, button, [items] {
      for (const QString& item : items) {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        const auto reached = [&] {
          return menu->activeAction() && menu->activeAction()->text().section('\t', 0, 0) == item;
        };
        for (int tries = 0; tries < 100 && !reached(); ++tries) QTest::keyClick(menu, Qt::Key_Down);
        QTest::keyClick(menu, Qt::Key_Return);
      }
      while (QWidget* popup = QApplication::activePopupWidget()) popup->close();
    });
    QTest::mouseClick(button, Qt::LeftButton);
    QApplication::processEvents();
  }
  // Types into the fields of the dialog that is opening, and presses Enter.
  void answer(const QString& dialogName, const std::vector<std::pair<QString, QString>>& fields) const {
    waitUntil([&] { return shows(dialogName); });
    const QPointer<QWidget> dialog = find(dialogName);
    // A file dialog overwrites its field with what it selects, unless that has the focus.
    dialog->activateWindow();
    waitUntil([&] { return dialog->isActiveWindow(); });
    QLineEdit* field = nullptr;
    for (const auto& [name, text] : fields) {
      field = dialog->findChild<QLineEdit*>(name);
      field->selectAll();
      QTest::keyClicks(field, text);
    }
    while (QWidget* popup = QApplication::activePopupWidget()) popup->close();
    QTest::keyClick(field, Qt::Key_Return);
    QApplication::processEvents();
    if (dialog && dialog->isVisible()) return;
    if (QApplication::activeModalWidget() != nullptr) return;
    window->activateWindow();
    waitUntil([this] { return window->isActiveWindow() || QApplication::activeModalWidget() != nullptr; });
  }
  void giveFile(const QString& path) const { answer("fileDialog", {{"fileNameEdit", path}}); }
  void openFile(const QString& path) const {
    choose(find("file"), {"Open…"});
    giveFile(path);
  }
  // Chooses from the Export menu, and waits until the file is said to be saved.
  bool exportAs(const QStringList& items, const QString& path,
                const std::vector<std::pair<QString, QString>>& answers = {}) const {
    choose(find("export"), items);
    if (!answers.empty()) answer("questions", answers);
    giveFile(path);
    return waitUntil([&] { return shows("notice") && text("noticeText").contains(path); }) && activate();
  }
  bool activate() const {
    window->activateWindow();
    return QTest::qWaitForWindowActive(window.get());
  }
  QString replyOf(const QString& card) const {
    waitUntil([&] { return !text(card + ">reply").contains("Running"); });
    return text(card + ">reply");
  }
  QString text(const QString& path) const { return find<QLabel>(path)->text(); }
  void goTo(Frame frame) const {
    player().clock().seek(frame);
    settle();
  }
  // For a look at what a test saw: SPINDRIFT_SHOTS names a folder.
  void photograph(const QString& name) const {
    if (qEnvironmentVariableIsEmpty("SPINDRIFT_SHOTS")) return;
    QTest::qWait(200);
    window->grab().save(qEnvironmentVariable("SPINDRIFT_SHOTS") + '/' + name + ".png");
  }

  auto sceneLinks() const { return sceneLinksIn(*find<QTextBrowser>("text")); }
  QPoint placeInText(QTextBrowser& text, int position) const {
    QTextCursor cursor(text.document());
    cursor.setPosition(position);
    text.verticalScrollBar()->setValue(text.verticalScrollBar()->value() + text.cursorRect(cursor).top() -
                                       100);
    return text.viewport()->mapTo(window.get(), text.cursorRect(cursor).center() + QPoint(3, 0));
  }
  void clickText(int position) const {
    QTest::mouseClick(window->windowHandle(), Qt::LeftButton, {},
                      placeInText(*find<QTextBrowser>("text"), position));
  }
  void clickLink(const QString& words) const {
    clickText(find<QTextBrowser>("text")->document()->find(words).selectionStart());
  }

  // The limit only guards against a hang. Under the sanitizers, an exercise's runs alone can take a minute.
  template <class Condition>
  bool waitUntil(Condition condition) const {
#ifdef __SANITIZE_ADDRESS__
    return QTest::qWaitFor(condition, 600'000);
#else
    return QTest::qWaitFor(condition, 60'000);
#endif
  }
  bool settle() const {
    return waitUntil([this] { return !player().busy(); });
  }
  void openPaused(const QString& id) const {
    window->whereabouts().open(&lessonNamed(id));
    // Without the sliders and work that an earlier test left.
    player().open(builtInPage(lessonNamed(id)));
    key(Qt::Key_Space);
    key(Qt::Key_Home);
    settle();
  }
  // Chooses from the View menu, and waits until the panes have been made anew.
  void prefer(const QStringList& items) const {
    const QPointer panes = window->centralWidget();
    choose(find("preferences"), items);
    waitUntil([&] { return !panes; });
    window->activateWindow();
    waitUntil([this] { return window->isActiveWindow(); });
  }

 private:
  Graphics* graphics_;
  Site* site_;
  QTemporaryDir settings_;

 public:
  std::unique_ptr<MainWindow> window;
};

}  // namespace spindrift
