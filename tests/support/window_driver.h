#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>

#include "app/ui/main_window.h"
#include "lessons/catalog.h"

namespace spindrift {

// Uses the real window as a person does. Clicks go to the window at a place, so a control that is
// hidden or covered does not get them.
class WindowDriver {
 public:
  explicit WindowDriver(Graphics* graphics) {
    QApplication::setOrganizationName("SpindriftTest");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings_.path());
    window = std::make_unique<MainWindow>(graphics);
    window->resize(1366, 768);
    window->show();
    window->activateWindow();
    if (!QTest::qWaitForWindowActive(window.get())) throw std::runtime_error("the window did not appear");
  }

  Player& player() const { return window->player(); }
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
      if (auto* area = qobject_cast<QScrollArea*>(parent)) area->ensureWidgetVisible(widget, 0, 0);
    return widget->mapTo(window.get(),
                         QPointF(share.x() * widget->width(), share.y() * widget->height()).toPoint());
  }
  void click(QWidget* widget, QPointF share = {0.5, 0.5}, Qt::KeyboardModifiers modifiers = {}) const {
    QTest::mouseClick(window->windowHandle(), Qt::LeftButton, modifiers, place(widget, share));
  }
  void click(const QString& path) const { click(find(path)); }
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
  void type(const QString& parameter, const QByteArray& text) const {
    click(find<QLineEdit>(parameter + '>'));
    key(Qt::Key_A, Qt::ControlModifier);
    for (const char character : text) QTest::keyClick(window->windowHandle(), character);
    key(Qt::Key_Return);
  }

  // Where each link that sets up the scene begins in the text.
  std::vector<std::pair<int, QString>> sceneLinks() const {
    std::vector<std::pair<int, QString>> links;
    for (QTextBlock block = find<QTextBrowser>("text")->document()->begin(); block.isValid();
         block = block.next())
      for (const QTextLayout::FormatRange& range : block.textFormats())
        if (isSceneLink(range.format.anchorHref()))
          links.emplace_back(block.position() + range.start, range.format.anchorHref());
    return links;
  }
  void clickText(int position) const {
    auto* text = find<QTextBrowser>("text");
    QTextCursor cursor(text->document());
    cursor.setPosition(position);
    text->verticalScrollBar()->setValue(text->verticalScrollBar()->value() + text->cursorRect(cursor).top() -
                                        100);
    QTest::mouseClick(
        window->windowHandle(), Qt::LeftButton, {},
        text->viewport()->mapTo(window.get(), text->cursorRect(cursor).center() + QPoint(3, 0)));
  }

  // The limit only guards against a hang.
  template <class Condition>
  bool waitUntil(Condition condition) const {
    return QTest::qWaitFor(condition, 60'000);
  }
  bool settle() const {
    return waitUntil([this] { return !player().busy(); });
  }
  void openPaused(const QString& id) const {
    window->open(&lessonNamed(id));
    if (shows("skipHints")) click("skipHints");
    key(Qt::Key_Space);
    key(Qt::Key_Home);
    settle();
  }

 private:
  QTemporaryDir settings_;

 public:
  std::unique_ptr<MainWindow> window;
};

}  // namespace spindrift
