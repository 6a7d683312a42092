#include <QDesktopServices>
#include <QDialog>
#include <QPlainTextEdit>
#include <QRandomGenerator>
#include <QSlider>
#include <condition_variable>
#include <mutex>
#include <set>
#include <thread>

#include "tests/support/gl_main.h"
#include "tests/support/window_driver.h"

using namespace spindrift;
using namespace std::chrono_literals;

namespace {

// Worker threads warn too.
std::mutex warningsInUse;
QStringList warnings;
QtMessageHandler testsHandler = nullptr;

void noteMessage(QtMsgType type, const QMessageLogContext& context, const QString& message) {
  if (const std::scoped_lock lock(warningsInUse); type == QtWarningMsg || type == QtCriticalMsg)
    warnings << message;
  testsHandler(type, context, message);
}

int numberFromEnvironment(const char* name, int otherwise) {
  return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : otherwise;
}

}  // namespace

// Does whatever can be done in the window, in any order. SPINDRIFT_ACTIONS is how many things, and
// SPINDRIFT_SEED which. The run plays in real time meanwhile, so two runs of a seed may part ways.
class MonkeyTest : public QObject {
  Q_OBJECT

 public:
  explicit MonkeyTest(Graphics* graphics) : ui_(graphics), dice_(numberFromEnvironment("SPINDRIFT_SEED", 1)) {
    // Qt Test's own limit is on all the batches together.
    qputenv("QTEST_FUNCTION_TIMEOUT", "86400000");
  }

  bool eventFilter(QObject* watched, QEvent* event) override {
    // A widget that is shown before it has a parent flashes up as a window.
    if (const auto* widget = qobject_cast<QWidget*>(watched);
        event->type() == QEvent::Show && widget != nullptr && widget->windowType() == Qt::Window &&
        widget != ui_.window.get())
      qWarning("%s '%s' was shown as a window", widget->metaObject()->className(),
               qPrintable(widget->objectName()));
    return false;
  }

 public slots:
  void ignoreAddress(const QUrl& /*address*/) {}

 private:
  static constexpr int batch = 500;

  struct Move {
    const char* name;
    int weight;
    void (MonkeyTest::*make)();
  };

  int below(int limit) { return dice_.bounded(limit); }
  template <class Item>
  Item oneOf(std::initializer_list<Item> items) {
    return items.begin()[below(sizeOf(items))];
  }
  QPointF anywhere() { return {dice_.generateDouble(), dice_.generateDouble()}; }
  // The window itself, if it shows none.
  template <class Widget>
  QWidget* anyShown(const QString& name = {}) {
    QList<Widget*> all = ui_.window->findChildren<Widget*>(name);
    all.removeIf(
        [this](const QWidget* one) { return !one->isVisible() || one->window() != ui_.window.get(); });
    return all.isEmpty() ? static_cast<QWidget*>(ui_.window.get()) : all[below(sizeOf(all))];
  }
  // By places, since a press may delete what it lands on.
  void dragIn(QWidget* widget) {
    const auto button = oneOf({Qt::LeftButton, Qt::LeftButton, Qt::LeftButton, Qt::RightButton});
    const auto held = oneOf<Qt::KeyboardModifiers>({{}, {}, {}, Qt::ShiftModifier, Qt::ControlModifier});
    const QPoint from = ui_.place(widget, anywhere());
    const QPoint to = ui_.place(widget, anywhere() * 1.4 - QPointF(0.2, 0.2));
    send(QEvent::MouseButtonPress, from, button, button, held);
    send(QEvent::MouseMove, (from + to) / 2, Qt::NoButton, button, held);
    // A key in the middle of a drag finds what assumes that a release follows its press.
    if (below(8) == 0) pressKey();
    send(QEvent::MouseMove, to, Qt::NoButton, button, held);
    send(QEvent::MouseButtonRelease, to, button, Qt::NoButton, held);
  }
  void clickAt(QPoint at) const {
    send(QEvent::MouseButtonPress, at, Qt::LeftButton, Qt::LeftButton);
    send(QEvent::MouseButtonRelease, at, Qt::LeftButton, Qt::NoButton);
  }
  // Unlike Qt Test's, this does not wait for the window to catch up, and nor does an impatient user.
  void send(QEvent::Type type, QPoint at, Qt::MouseButton button, Qt::MouseButtons down,
            Qt::KeyboardModifiers held = {}) const {
    QMouseEvent event(type, at, at, ui_.window->mapToGlobal(at), button, down, held);
    QSpontaneKeyEvent::setSpontaneous(&event);
    qApp->notify(ui_.window->windowHandle(), &event);
  }

  void press(Qt::Key key, Qt::KeyboardModifiers held = {}) {
    // The key may delete the widget that has the focus.
    const auto focused = [this] {
      return ui_.window->focusWidget() != nullptr ? ui_.window->focusWidget() : ui_.window.get();
    };
    QTest::keyPress(focused(), key, held);
    QTest::keyRelease(focused(), key, held);
  }

  void clickButton() { clickAt(ui_.place(anyShown<QAbstractButton>(), {0.5, 0.5})); }
  void clickAnywhere() { clickAt(ui_.place(ui_.window.get(), anywhere())); }
  void dragAnywhere() { dragIn(ui_.window.get()); }
  void dragSlider() { dragIn(anyShown<QSlider>()); }
  void dragView() { dragIn(anyShown<QWidget>("view")); }
  void dragPlot() { dragIn(anyShown<QWidget>("chart")); }
  void seek() { clickAt(ui_.place(anyShown<QWidget>("scrubber"), anywhere())); }
  void turnWheel() { ui_.wheel(anyShown<QWidget>(oneOf({"view", "chart", "text", "code"})), below(9) - 4); }
  void chooseFromList() {
    anyShown<QComboBox>()->setFocus();
    for (int steps = below(4); steps >= 0; --steps) press(oneOf({Qt::Key_Down, Qt::Key_Down, Qt::Key_Up}));
  }
  void pressKey() {
    press(
        oneOf({Qt::Key_Space,  Qt::Key_Space, Qt::Key_Period, Qt::Key_Comma,    Qt::Key_Home, Qt::Key_I,
               Qt::Key_G,      Qt::Key_P,     Qt::Key_O,      Qt::Key_L,        Qt::Key_H,    Qt::Key_Plus,
               Qt::Key_Minus,  Qt::Key_Tab,   Qt::Key_Tab,    Qt::Key_F6,       Qt::Key_F1,   Qt::Key_Return,
               Qt::Key_Escape, Qt::Key_Left,  Qt::Key_Right,  Qt::Key_Up,       Qt::Key_Down, Qt::Key_End,
               Qt::Key_W,      Qt::Key_1,     Qt::Key_2,      Qt::Key_Backspace}),
        oneOf<Qt::KeyboardModifiers>({{}, {}, {}, Qt::ShiftModifier}));
  }
  void type() {
    QWidget* field = below(4) > 0 ? anyShown<QLineEdit>() : anyShown<QPlainTextEdit>();
    if (field == ui_.window.get()) return;
    field->setFocus();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field,
                     oneOf({"0", "1", "0,5", "-3", "40", "1e30", "nan", "wave", "-k*h^3", "1/0", "<b>"}));
    if (below(5) > 0) press(Qt::Key_Return);
  }
  void followLink() {
    auto* text = qobject_cast<QTextBrowser*>(anyShown<QWidget>("text"));
    if (text == nullptr) return;
    if (const auto links = sceneLinksIn(*text); !links.empty())
      clickAt(ui_.placeInText(*text, links[below(sizeOf(links))].first));
  }
  void turnPage() { press(oneOf({Qt::Key_PageDown, Qt::Key_PageUp})); }
  void openLesson() { ui_.window->whereabouts().open(course()[below(sizeOf(course()))]); }
  void resize() { ui_.window->resize(600 + below(1000), 400 + below(600)); }
  void changeLook() {
    const auto key = oneOf({Qt::Key_Plus, Qt::Key_Minus, Qt::Key_0, Qt::Key_0, Qt::Key_F5, Qt::Key_F11});
    press(key, key == Qt::Key_F5 || key == Qt::Key_F11 ? Qt::NoModifier : Qt::ControlModifier);
  }
  void changeLayout() { press(Qt::Key(Qt::Key_1 + below(5)), Qt::ControlModifier); }
  void changeTheme() {
    // It is the third item.
    planned_ = QList<Qt::Key>(3, Qt::Key_Down) << Qt::Key_Return;
    clickAt(ui_.place(anyShown<QWidget>("preferences"), {0.5, 0.5}));
    planned_.clear();
  }
  void changeLanguage() {
    // The first item opens the languages.
    planned_ = {Qt::Key_Down, Qt::Key_Right};
    planned_ += QList<Qt::Key>(below(3), Qt::Key_Down) << Qt::Key_Return;
    clickAt(ui_.place(anyShown<QWidget>("preferences"), {0.5, 0.5}));
    planned_.clear();
  }

  // A timer does not fire again until its slot has returned, and a key may open the next dialog.
  static void post(QWidget* widget, Qt::Key key) {
    QCoreApplication::postEvent(widget, new QKeyEvent(QEvent::KeyPress, key, {}));
  }

  // Menus run their own event loop, so this is called by a timer too.
  void answerWhatIsOpen() {
    if (QWidget* popup = QApplication::activePopupWidget()) {
      const Qt::Key key = !planned_.isEmpty() ? planned_.takeFirst()
                                              : oneOf({Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Down,
                                                       Qt::Key_Up, Qt::Key_Return, Qt::Key_Escape});
      post(popup, key);
    } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
      auto* name = dialog->findChild<QLineEdit*>("fileNameEdit");
      if (name == nullptr || below(2) == 0) return dialog->reject();
      name->setText(folder_.filePath(oneOf({"one", "one.spindrift", "two.csv"})));
      post(name, Qt::Key_Return);
    }
  }

  void makeOneMove() {
    static const std::vector<Move> moves{{"button", 40, &MonkeyTest::clickButton},
                                         {"click", 10, &MonkeyTest::clickAnywhere},
                                         {"drag", 8, &MonkeyTest::dragAnywhere},
                                         {"slider", 20, &MonkeyTest::dragSlider},
                                         {"view", 16, &MonkeyTest::dragView},
                                         {"plot", 6, &MonkeyTest::dragPlot},
                                         {"seek", 8, &MonkeyTest::seek},
                                         {"wheel", 8, &MonkeyTest::turnWheel},
                                         {"list", 6, &MonkeyTest::chooseFromList},
                                         {"key", 50, &MonkeyTest::pressKey},
                                         {"type", 10, &MonkeyTest::type},
                                         {"link", 6, &MonkeyTest::followLink},
                                         {"page", 3, &MonkeyTest::turnPage},
                                         {"lesson", 4, &MonkeyTest::openLesson},
                                         {"resize", 2, &MonkeyTest::resize},
                                         {"look", 1, &MonkeyTest::changeLook},
                                         {"layout", 3, &MonkeyTest::changeLayout},
                                         {"theme", 1, &MonkeyTest::changeTheme},
                                         {"language", 1, &MonkeyTest::changeLanguage}};
    int lot =
        below(std::transform_reduce(moves.begin(), moves.end(), 0, std::plus(), std::mem_fn(&Move::weight)));
    const Move& move = *std::ranges::find_if(moves, [&](const Move& one) { return (lot -= one.weight) < 0; });
    latest_ = latest_.mid(latest_.size() < 12 ? 0 : 1)
              << QString(move.name) + " in " + ui_.player().page().key();

    (this->*move.make)();
    if (below(5) == 0) {
      QApplication::processEvents();
      QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    ++moves_;
    while (QApplication::activePopupWidget() != nullptr || QApplication::activeModalWidget() != nullptr)
      QTest::qWait(1);
    if (!ui_.window->isActiveWindow()) ui_.window->activateWindow();
    visited_.insert(ui_.window->lesson());
    spoken_.insert(&language());
  }

  void watchForHang(const std::stop_token& stop) const {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any stopped;
    for (int seen = -1; !stop.stop_requested(); stopped.wait_for(lock, stop, 120s, [] { return false; }))
      if (std::exchange(seen, moves_) == moves_) qFatal("action %d has not ended in two minutes", seen);
  }

  WindowDriver ui_;
  QRandomGenerator dice_;
  QTemporaryDir folder_;
  QTimer answering_;
  QList<Qt::Key> planned_;
  QStringList latest_;
  std::set<const Lesson*> visited_;
  std::set<const Language*> spoken_;
  std::atomic<int> moves_ = 0;
  std::jthread watchdog_{[this](const std::stop_token& stop) { watchForHang(stop); }};

 private slots:
  void initTestCase() {
    testsHandler = qInstallMessageHandler(noteMessage);
    for (const char* scheme : {"http", "https", "file"})
      QDesktopServices::setUrlHandler(scheme, this, "ignoreAddress");
    // Dragging selected text waits for a real mouse to let go.
    QApplication::setStartDragDistance(10'000);
    qApp->installEventFilter(this);
    QDir::setCurrent(folder_.path());
    connect(&answering_, &QTimer::timeout, this, &MonkeyTest::answerWhatIsOpen);
    answering_.start(1);
    ui_.click("onward");
  }

  void nothingGoesWrong_data() {
    QTest::addColumn<int>("first");
    for (int first = 0; first < numberFromEnvironment("SPINDRIFT_ACTIONS", 2 * batch); first += batch)
      QTest::addRow("from action %d", first) << first;
  }
  void nothingGoesWrong() {
    for (int i = 0; i < batch; ++i) {
      makeOneMove();
      const std::scoped_lock lock(warningsInUse);
      const QStringList said = std::exchange(warnings, {});
      QVERIFY2(said.isEmpty(), qPrintable(said.join('\n') + "\nafter " + latest_.join(", ")));
    }
  }

  void cleanupTestCase() {
    for (const char* scheme : {"http", "https", "file"}) QDesktopServices::unsetUrlHandler(scheme);
    qInfo("%d lessons, %d languages", sizeOf(visited_) - int(visited_.count(nullptr)), sizeOf(spoken_));
    QVERIFY(visited_.size() > 10);
  }
};

SPINDRIFT_GL_TEST_MAIN(QApplication, MonkeyTest)
#include "monkey_test.moc"
