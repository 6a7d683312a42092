#include <QClipboard>
#include <QPlainTextEdit>

#include "lessons/course/input/archive.h"
#include "tests/support/gl_main.h"
#include "tests/support/scratch.h"
#include "tests/support/window_driver.h"

using namespace spindrift;

namespace {

class PretendSite final : public Site {
 public:
  QString address() const override { return "https://school.example/water/"; }
  QString folder() const override { return copies.path(); }
  void show(const QString& place, Step step) override {
    if (step == Step::InPlace) history.removeLast();
    if (history.isEmpty() || history.back() != place) history << place;
  }
  void fetch(const QString& name, qint64 limit, std::function<void(Fetched)> then) override {
    asked << name;
    const Fetched reply =
        files.contains(name) ? Fetched{files[name].left(limit + 1)} : Fetched{.failure = "absent"};
    QTimer::singleShot(0, [then, reply] { then(reply); });
  }

  QTemporaryDir copies;
  Archive files;
  QStringList asked;
  QStringList history{""};
};

}  // namespace

// Addresses, as a browser gives and takes them, and a finger on the screen.
class LinksTest : public QObject {
  Q_OBJECT

 public:
  explicit LinksTest(Graphics* graphics) : ui_(graphics, &site_) {}

 private:
  void go(const QString& address) const {
    ui_.window->whereabouts().navigator().go(address, Site::Step::Forward);
  }
  QString copiedLink() const {
    ui_.choose(ui_.find("file"), {"Copy link"});
    return QApplication::clipboard()->text();
  }
  bool comesTo(const QString& title) const {
    return ui_.waitUntil([&] { return ui_.player().page().title == title; });
  }

  PretendSite site_;
  WindowDriver ui_;

 private slots:
  void theAddressFollowsThePages() {
    ui_.window->whereabouts().navigator().go("#Springs/Chain", Site::Step::InPlace);
    ui_.key(Qt::Key_PageUp);
    ui_.click("contents");
    QCOMPARE(site_.history,
             (QStringList{"springs/chain", lessonAfter(lessonNamed("springs/chain"), -1)->id.c_str(),
                          "contents"}));
  }

  void aCopiedLinkIsTheSameSituation() {
    for (const char* id : {"springs/chain", "pool/rain", "drift/projection"}) {
      ui_.openPaused(id);
      ui_.goTo(5);
      ui_.key(Qt::Key_Space);
      ui_.drag(ui_.find("view"), {0.45, 0.45}, {0.5, 0.6});
      QVERIFY(ui_.waitUntil([&] { return ui_.player().frame() > 15; }));
      ui_.player().clock().setPlaying(false);
      ui_.player().sliders().set({{0, ui_.player().lesson().parameters[0].max}});
      ui_.goTo(ui_.player().frame() + 9);
      const auto situation = [&] { return std::pair(ui_.player().frame(), ui_.player().state().hash()); };
      const auto left = situation();
      QVERIFY(copiedLink().startsWith(site_.address() + '#' + id + '?'));
      ui_.openPaused("springs/oscillator");
      ui_.key(Qt::Key_V, Qt::ControlModifier);
      QVERIFY(ui_.waitUntil([&] { return !ui_.player().busy() && !ui_.player().clock().playing(); }));
      QVERIFY2(situation() == left, id);
    }
  }

  void aSceneThatWasOnlyWatchedIsItsSliders() {
    go("springs/chain?coupling=0,2");
    ui_.type("friction", "0.01");
    const QStringList items = copiedLink().section('?', 1).split('&');
    QCOMPARE(QSet(items.begin(), items.end()), (QSet<QString>{"coupling=0.2", "friction=0.01"}));
  }

  void aLongRunSaysWhatItsLinkLacks() {
    go("springs/chain?coupling=0.2");
    ui_.player().follow({.events = std::vector<TimedEvent>(5000, {1, Act{0, {3, 0.001}}})});
    QCOMPARE(copiedLink(), site_.address() + "#springs/chain?coupling=0.2");
    VERIFY_HOLDS(ui_.text("noticeText"), "no room for all that you did");
  }

  void aRuleWaitsToBeRun() {
    go("springs/chain?rule=-k*h%2B1");
    QCOMPARE(ui_.value("rule"), 0);
    QCOMPARE(ui_.find<QPlainTextEdit>("formula")->toPlainText(), "-k*h+1");
    ui_.click("applyRule");
    VERIFY_HOLDS(copiedLink(), "?rule=-k%2Ah%2B1");
  }

  void aBadLinkChangesNothing_data() {
    QTest::addColumn<QString>("address");
    QTest::addColumn<QString>("words");
    QTest::newRow("lesson") << "#springs/chian" << "springs/chain";
    QTest::newRow("range") << "#springs/chain?coupling=99" << "runs from";
    QTest::newRow("later rule") << "#springs/chain?at=3:rule=h" << "without asking";
    QTest::newRow("ghost's rule") << "#springs/chain?ghost=rule=h" << "without asking";
    QTest::newRow("length") << "#springs/chain?" + QString("play=1&").repeated(5000) << "limit of 32,000";
    QTest::newRow("kind") << "#notes.pdf" << "only a page";
    QTest::newRow("absent") << "#absent.md" << "did not come";
    for (const char* name : {"../a.md", "a/../../b.md", "/a.md", "//b.example/a.md", "https://b.example/a.md",
                             "%2e%2e/a.md", "..%5Ca.md"})
      QTest::newRow(name) << QString('#') + name << "outside";
  }
  void aBadLinkChangesNothing() {
    QFETCH(QString, address);
    QFETCH(QString, words);
    ui_.openPaused("springs/friction");
    site_.asked.clear();
    go(address);
    QVERIFY(ui_.waitUntil([&] { return ui_.shows("notice") && ui_.text("noticeText").contains(words); }));
    QVERIFY(ui_.player().lesson().id == "springs/friction" && site_.history.back() == "springs/friction");
    QCOMPARE(site_.asked.size(), words == "did not come" ? 1 : 0);
    ui_.click("closeNotice");
  }

  void aTeachersPageComesWithItsFiles() {
    const QByteArray front = "---\nlesson: springs/chain\nset: coupling=0.3\nhide: coupling\n---\n";
    const QByteArray dot = pngOf(QImage(4, 4, QImage::Format_RGB32));
    site_.files = {{"9b/one.md", front + "# One\n\n![A dot](a%20dot.png) [onward](two.md) [out](../x.md) "
                                         "[far](https://b.example/x.md)\n"},
                   {"9b/two.md", front + "# Two\n\n![A dot](b.png)\n"},
                   {"9b/a dot.png", dot},
                   {"9b/b.png", dot}};
    site_.asked.clear();
    go("#9b/one.md?friction=0.02");
    QVERIFY(comesTo("One"));
    QCOMPARE(site_.asked, (QStringList{"9b/one.md", "9b/a dot.png", "9b/two.md"}));
    QCOMPARE(copiedLink(), site_.address() + "#9b/one.md?friction=0.02");
    ui_.clickLink("onward");
    QVERIFY(comesTo("Two") && !ui_.shows("faults"));
    QCOMPARE(site_.history.back(), "9b/two.md");
    go("#9b/one.md?coupling=0.1");
    QVERIFY(
        ui_.waitUntil([&] { return ui_.shows("notice") && ui_.text("noticeText").contains("has locked"); }));

    go("#9b/one.md");
    ui_.openPaused("springs/friction");
    QTest::qWait(50);
    QCOMPARE(ui_.player().lesson().id, "springs/friction");
  }

  void aFingerScrollsTheText() {
    ui_.openPaused("springs/chain");
    const auto* text = ui_.find<QTextBrowser>("text");
    QPointingDevice* screen = QTest::createTouchDevice();
    QWindow* window = ui_.window->windowHandle();
    QPoint at = text->mapTo(ui_.window.get(), QPoint(60, 270));
    QTest::touchEvent(window, screen).press(0, at, window);
    for (int step = 0; step < 10; ++step) {
      QTest::qWait(20);
      QTest::touchEvent(window, screen).move(0, at -= QPoint(0, 25), window);
    }
    QTest::touchEvent(window, screen).release(0, at, window);
    QVERIFY(ui_.waitUntil([&] { return text->verticalScrollBar()->value() > 150; }));
    QVERIFY(!text->textCursor().hasSelection());
  }
};

SPINDRIFT_GL_TEST_MAIN(QApplication, LinksTest)
#include "links_test.moc"
