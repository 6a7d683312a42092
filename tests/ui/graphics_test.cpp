#include <QPlainTextEdit>

#include "app/ui/kit/spoken.h"
#include "app/ui/panes/plots/chart.h"
#include "tests/support/gl_main.h"
#include "tests/support/window_driver.h"

using namespace spindrift;

// CMake runs this once for each kind of graphics. SPINDRIFT_GRAPHICS is "none" where there should be no view,
// and "es" where there should be only OpenGL ES.
class GraphicsTest : public QObject {
  Q_OBJECT

 public:
  explicit GraphicsTest(Graphics* graphics) : ui_(graphics) {}

 private:
  WindowDriver ui_;

 private slots:
  void initTestCase() {
    QCOMPARE(ui_.player().graphics() == nullptr, qEnvironmentVariable("SPINDRIFT_GRAPHICS") == "none");
    if (qEnvironmentVariable("SPINDRIFT_GRAPHICS") == "es") QVERIFY(ui_.player().graphics()->embedded());
    ui_.photograph("contents");
  }

  void everyPageWorks() {
    for (const Lesson* lesson : course()) {
      const char* id = lesson->id.c_str();
      ui_.window->whereabouts().open(lesson);
      ui_.key(Qt::Key_Space);
      QVERIFY2(ui_.settle() && !ui_.player().clock().playing(), id);
      const Frame frame = ui_.player().frame();
      ui_.drag(ui_.find("view"), {0.45, 0.45}, {0.5, 0.6});
      ui_.click("step");
      QVERIFY2(ui_.settle() && ui_.player().frame() == frame + 1, id);
      QVERIFY2(ui_.waitUntil([&] { return ui_.find<Chart>("chart")->data().keys.size() > 1; }), id);
      QVERIFY2(ui_.find<QTextBrowser>("text")->toPlainText().size() > 1000, id);
      QVERIFY2(ui_.find<QPlainTextEdit>("code")->blockCount() >= 3, id);
      const QString said = explanationOf(*ui_.find("view"));
      QVERIFY2(said.contains("needs OpenGL 3.3") == (ui_.player().graphics() == nullptr), id);
      QVERIFY2(!said.contains("cannot be drawn"), qPrintable(said));
    }
  }

  void aHurriedViewComesToRestOnTheFullPicture() {
    ui_.openPaused("pool/rain");
    Clock& clock = ui_.player().clock();
    QWidget* view = ui_.find("view");
    // As on a slow machine.
    int hurried = 0;
    const auto dawdling = connect(&ui_.player(), &Player::stateChanged, [&] {
      QTest::qSleep(25);
      hurried += clock.strained() ? 1 : 0;
    });
    clock.setPlaying(true);
    const bool fellBehind = ui_.waitUntil([&] { return hurried > 5; });
    disconnect(dawdling);
    QVERIFY(fellBehind);
    clock.setPlaying(false);
    const QImage rested = view->grab().toImage();
    QVERIFY(!clock.strained());
    const Frame frame = ui_.player().frame();
    ui_.goTo(0);
    ui_.goTo(frame);
    QVERIFY(view->grab().toImage() == rested);
  }

  void slidersPlotsAndExercisesWork() {
    ui_.openPaused("springs/oscillator");
    ui_.type("elasticity", "0.01");
    ui_.goTo(200);
    QCOMPARE(ui_.value("elasticity"), 0.01);
    QVERIFY(ui_.waitUntil([&] { return ui_.find<Chart>("chart")->data().keys.size() == 201; }));
    QCOMPARE(ui_.find<Chart>("chart")->data().curves.front().values.back(), ui_.observed("height"));
    ui_.key(Qt::Key_I);
    QVERIFY(ui_.settle() && !ui_.text("place").isEmpty());
    ui_.photograph("lesson");
    ui_.click("exercise0>showMe");
    const std::string exercise = ui_.player().page().exercises.front().id;
    QVERIFY(ui_.waitUntil([&] { return ui_.answerTo(exercise).shown; }));
  }
};

SPINDRIFT_GL_TEST_MAIN(QApplication, GraphicsTest)
#include "graphics_test.moc"
