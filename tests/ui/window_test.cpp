#include <QClipboard>
#include <QLabel>
#include <QMenu>
#include <QSlider>

#include "app/ui/panes/controls/slider_scale.h"
#include "app/ui/panes/plots/chart.h"
#include "app/ui/panes/view/scene_view.h"
#include "lessons/course/input/names.h"
#include "lessons/course/lab/start.h"
#include "lessons/kit/sources.h"
#include "tests/support/gl_main.h"
#include "tests/support/scratch.h"
#include "tests/support/trial.h"
#include "tests/support/window_driver.h"

using namespace spindrift;

class WindowTest : public QObject {
  Q_OBJECT

 public:
  explicit WindowTest(Graphics* graphics) : ui_(graphics) {}

 private:
  Chart* chart(int index) { return ui_.find("plotPane")->findChildren<Chart*>().at(index); }
  bool plotReaches(Frame frame) {
    return ui_.waitUntil([&] { return chart(0)->data().keys.size() == frame + 1; });
  }

  WindowDriver ui_;

 private slots:
  void init() { ui_.openPaused("springs/chain"); }

  void theViewShowsTheScene() {
    ui_.goTo(30);
    QWidget* view = ui_.find("view");
    const QImage shown =
        ui_.window->grab(QRect(view->mapTo(ui_.window.get(), QPoint()), view->size())).toImage();
    const QImage drawn =
        pictureOf(*ui_.player().graphics(), ui_.player().lesson(), ui_.player().state(), view->size());
    const QRect clearOfCaptions(20, 40, view->width() - 140, view->height() - 60);
    QCOMPARE(shown.copy(clearOfCaptions).convertToFormat(QImage::Format_RGB32), drawn.copy(clearOfCaptions));
  }

  void clicksLandWhereTheyAreAimed() {
    ui_.click(ui_.find("view"), {0.5 + 0.87 * (8.0 / 31 - 0.5), 0.5}, Qt::ShiftModifier);
    QCOMPARE(ui_.value("pick"), 8.0);
    QVERIFY(ui_.player().timeline().events().empty());
  }

  void physicsIsTheSameAtEverySpeed() {
    for (const char* rate : {"8×", "1/2×"}) {
      ui_.click("restart");
      ui_.choose(ui_.find("rate"), {rate});
      ui_.click("play");
      QVERIFY(ui_.waitUntil([&] { return ui_.player().frame() > 10; }));
      ui_.window->resize(ui_.window->width() + 7, schoolLaptop.height());
      ui_.click("play");
      QCOMPARE(ui_.player().state().hash(), Trial("springs/chain").state(ui_.player().frame()).hash());
    }
    QCOMPARE(ui_.player().clock().rate(), 0.5);
  }

  void aChangeInThePastContinuesFromThereAndIsMarked() {
    ui_.click(ui_.find("scrubber"), {0.5, 0.5});
    QVERIFY(ui_.settle());
    ui_.click(ui_.find("scrubber"), {0.2, 0.5});
    QVERIFY(ui_.settle());
    const Frame past = ui_.player().frame();
    QVERIFY(past > 60 && past < ui_.player().timeline().head() - 100);
    ui_.type("coupling", "0,3");
    QCOMPARE(ui_.player().timeline().head(), past);
    ui_.goTo(200);
    QCOMPARE(ui_.player().state().hash(),
             Trial("springs/chain", QString("at=%1:coupling=0.3").arg(past)).state(200).hash());
    QVERIFY(plotReaches(200));
    QCOMPARE(chart(0)->data().marks.at(0).label, "coupling 0.3");
    QCOMPARE(chart(0)->data().marks.at(0).at, past);
    ui_.goTo(past - 1);
    QCOMPARE(ui_.find<QLineEdit>("coupling>")->text(), "0.08");
  }

  void restartKeepsTheSlidersAndResetPutsOneBack() {
    ui_.goTo(40);
    ui_.click("parameterPane>ends>ring");
    ui_.drag(ui_.find<QSlider>("friction>"), {0.5, 0.5}, {-0.2, 0.5});
    ui_.click("restart");
    QCOMPARE(ui_.player().state().hash(), Trial("springs/chain", "ends=ring&friction=0").state(0).hash());
    ui_.click("friction>reset");
    QCOMPARE(ui_.value("friction"), 0.015);
    ui_.click("presets>string");
    QCOMPARE(ui_.value("elasticity"), 0.0);
  }

  void aBadTypedValueIsExplainedAndChangesNothing() {
    ui_.type("coupling", "7");
    QVERIFY(ui_.find<QLabel>("refusal")->text().contains("0 to 1.2"));
    QCOMPARE(ui_.value("coupling"), 0.08);
    QCOMPARE(ui_.find<QLineEdit>("coupling>")->text(), "0.08");
  }

  void halfTypedTextDoesNotReachTheNextLesson() {
    ui_.click(ui_.find<QLineEdit>("coupling>"));
    ui_.key(Qt::Key_1);
    ui_.key(Qt::Key_PageDown);
    QCOMPARE(valuesOf(ui_.player().state()), lessonNamed("springs/water").defaults());
  }

  void theWheelScrollsPastASlider() {
    ui_.click("more");
    auto* slider = ui_.find<QSlider>("coupling>");
    QScrollBar* bar = ui_.find<QScrollArea>("parameterPane>")->verticalScrollBar();
    QVERIFY(ui_.waitUntil([&] { return bar->value() > 0; }));
    bar->setValue(0);
    const int before = bar->value();
    ui_.wheel(slider, -1);
    QCOMPARE(ui_.value("coupling"), 0.08);
    QVERIFY(bar->value() > before);
  }

  void slidersReachTheirEndsAndOnlyRise() {
    for (const Lesson* lesson : course())
      for (const Parameter& parameter : lesson->parameters) {
        if (parameter.formula) continue;
        const SliderScale scale(parameter);
        QCOMPARE(scale.notchOf(parameter.min), 0);
        QCOMPARE(scale.notchOf(parameter.max), scale.notches());
        for (int notch = 1; notch <= scale.notches(); ++notch)
          QVERIFY2(scale.valueAt(notch) >= scale.valueAt(notch - 1), parameter.id.c_str());
      }
  }

  void aBlowUpPausesExplainsAndRewinds() {
    ui_.goTo(50);
    ui_.type("coupling", "1.2");
    QCOMPARE(ui_.find("stability")->accessibleDescription(), "4.82 of 4");
    ui_.key(Qt::Key_Space);
    QVERIFY(ui_.waitUntil([&] { return ui_.shows("blowUp"); }));
    QVERIFY(!ui_.player().clock().playing() && std::isfinite(ui_.observed("energy")));
    QVERIFY(ui_.find<QLabel>("blowUpReason")->text().contains("4.82"));
    ui_.click("rewind");
    QCOMPARE(ui_.player().frame(), 49);
    QVERIFY(!ui_.shows("blowUp"));
    ui_.goTo(400);
    QCOMPARE(ui_.value("coupling"), 0.08);
  }

  void aPlotReadsSeeksZoomsAndLocks() {
    ui_.goTo(300);
    QVERIFY(plotReaches(300));
    Chart* height = chart(0);
    const QPointF at120(height->xOf(120) / height->width(), 0.5);
    ui_.hover(height, at120);
    const QString readout = height->readout();
    ui_.click(height, at120);
    QVERIFY(ui_.settle());
    VERIFY_NEAR(ui_.player().frame(), 120, 1);
    QCOMPARE(readout,
             QString("frame %1: height %2").arg(ui_.player().frame()).arg(ui_.observed("height"), 0, 'g', 5));

    const double span = height->data().window->size();
    ui_.wheel(height, 2);
    VERIFY_NEAR(height->data().window->size(), 0.64 * span, 1e-6);

    ui_.click("lock");
    const Span locked = height->valueRange();
    ui_.click(ui_.find("view"), {0.57, 0.15});
    ui_.goTo(ui_.player().frame() + 30);
    QVERIFY(ui_.waitUntil([&] { return height->data().keys.last() == ui_.player().frame(); }));
    QVERIFY(height->valueRange() == locked);
    ui_.click("lock");
    QVERIFY(height->valueRange().to > locked.to);
  }

  void anyVariableCanBePlottedAgainstAnother() {
    ui_.goTo(80);
    ui_.choose(ui_.find("addPlot"), {"speed"});
    ui_.choose(chart(2)->parentWidget()->findChild<QWidget*>("options"), {"Plot against", "height"});
    ui_.choose(chart(2)->parentWidget()->findChild<QWidget*>("options"),
               {"Also show", "Parameters", "coupling"});
    const ChartData& shown = chart(2)->data();
    QCOMPARE(shown.keys.last(), ui_.observed("height"));
    QCOMPARE(shown.curves.at(0).values.last(), ui_.observed("speed"));
    QCOMPARE(shown.curves.at(1).values.last(), 0.08);
  }

  void pickingAPointPlotsItsWholePast() {
    ui_.goTo(100);
    ui_.click(ui_.find("view"), {0.15, 0.5}, Qt::ShiftModifier);
    const auto expected =
        Trial("springs/chain", QString("pick=%1").arg(ui_.value("pick"))).over(0, 100, "height");
    QVERIFY(
        ui_.waitUntil([&] { return std::ranges::equal(chart(0)->data().curves.at(0).values, expected); }));
  }

  void aPickKeepsItsPlaceOnAFinerGrid() {
    ui_.openPaused("further/cavity");
    const auto share = [this] {
      return ui_.player().lesson().pickPlace(ui_.player().state()) / float(ui_.value("size"));
    };
    ui_.type("size", "32");
    const Vec2 coarse = share();
    ui_.type("size", "80");
    QCOMPARE(ui_.value("size"), 80.0);
    QVERIFY(glm::distance(share(), coarse) < 1.0F / 32);
  }

  void copyTakesTheCodeThatIsRunning() {
    ui_.click("more");
    ui_.click("update>in-place");
    ui_.click("copy");
    const QString copied = QApplication::clipboard()->text();
    QVERIFY(copied.startsWith("// Wrong on purpose") && !copied.contains("trace", Qt::CaseInsensitive));
    VERIFY_HOLDS(copied, "void updateInPlace(Chain& chain, const Rule& rule, Gains gains) {\n  for (");
    VERIFY_HOLDS(copied, "pull = neighbourPull(chain, rule, i);\n");
    QVERIFY(!ui_.shows("accelerate"));
  }

  void hoveringSplashesButNeverRewritesThePast() {
    ui_.openPaused("springs/crossing");
    ui_.key(Qt::Key_Space);
    for (const double y : {0.3, 0.8}) {
      ui_.hover(ui_.find("view"), {0.4, y});
      const Frame frame = ui_.player().frame();
      QVERIFY(ui_.waitUntil([&] { return ui_.player().frame() > frame + 8; }));
    }
    ui_.key(Qt::Key_Space);
    QCOMPARE(ui_.observed("crossings"), 1.0);
    ui_.goTo(5000);
    ui_.goTo(1);
    ui_.key(Qt::Key_Space);
    ui_.hover(ui_.find("view"), {0.6, 0.3});
    QVERIFY(ui_.waitUntil([&] { return ui_.player().frame() > 5; }));
    QCOMPARE(ui_.player().timeline().head(), 5000);
  }

  void aFingerSplashesToo() {
    ui_.openPaused("springs/crossing");
    QPointingDevice* screen = QTest::createTouchDevice();
    QWindow* handle = ui_.window->windowHandle();
    QTest::touchEvent(handle, screen).press(0, ui_.place(ui_.find("view"), {0.5, 0.3}));
    ui_.goTo(1);
    QTest::touchEvent(handle, screen).move(0, ui_.place(ui_.find("view"), {0.5, 0.8}));
    QTest::touchEvent(handle, screen).release(0, ui_.place(ui_.find("view"), {0.5, 0.8}));
    ui_.goTo(2);
    QCOMPARE(ui_.observed("crossings"), 1.0);
  }

  void theCameraAnswersMouseAndKeysAndIsNoEvent() {
    ui_.openPaused("pool/rain");
    ui_.goTo(20);
    const std::uint64_t hash = ui_.player().state().hash();
    QWidget* view = ui_.find("view");
    const auto moves = [&](const std::function<void()>& gesture) {
      const std::vector<double> before = valuesOf(ui_.player().state());
      gesture();
      return valuesOf(ui_.player().state()) != before;
    };
    QVERIFY(moves([&] { ui_.drag(view, {0.02, 0.2}, {0.1, 0.25}); }));
    QVERIFY(moves([&] { ui_.drag(view, {0.5, 0.5}, {0.55, 0.5}, Qt::RightButton); }));
    QVERIFY(moves([&] { ui_.wheel(view, 1); }));
    ui_.click("cameraKeys");
    for (const char key : std::string_view("WSADYXRFCV23")) {
      QVERIFY2(moves([&] { ui_.key(static_cast<Qt::Key>(key)); }), qPrintable(QChar(key)));
      QVERIFY2(moves([&] { ui_.click(QString("key") + key); }), qPrintable(QChar(key)));
    }
    QVERIFY(ui_.player().timeline().events().empty());
    QCOMPARE(ui_.player().state().hash(), hash);
    ui_.key(Qt::Key_1);
    QCOMPARE(ui_.value("rain"), 0.0);
    QCOMPARE(ui_.player().timeline().events().size(), 1U);
  }

  void aGpuPageSaysWhatIsRunning() {
    ui_.openPaused("springs/gpu");
    const bool compute = ui_.player().graphics()->gpuPath() == GpuPath::Compute;
    QVERIFY(ui_.find<SceneView>("view")->status().startsWith(compute ? "Compute shader" : "Fragment shader"));
    QVERIFY(ui_.find("files")->toolTip().contains(compute ? "step.comp" : "step.frag"));
    ui_.click("device>cpu");
    QCOMPARE(ui_.find<SceneView>("view")->status(), "Running on the CPU");
  }

  void theThemeKeepsTheRun() {
    ui_.goTo(77);
    const std::uint64_t hash = ui_.player().state().hash();
    for (const bool light : {true, false}) {
      ui_.prefer({"Light theme"});
      QVERIFY(
          ui_.waitUntil([&] { return (qGray(ui_.window->grab().toImage().pixel(3, 300)) > 128) == light; }));
      QCOMPARE(ui_.player().state().hash(), hash);
    }
  }

  void preWarmingLeavesThePageLiveAndEndsInTheScreensaver() {
    ui_.window->whereabouts().open(&destination());
    ui_.type("parameterPane>force", "13");
    ui_.key(Qt::Key_Home);
    QVERIFY(ui_.player().run().warming().has_value());
    ui_.key(Qt::Key_F11);
    QVERIFY(!ui_.shows("text") && !ui_.shows("transport") && !ui_.shows("next"));
    QCOMPARE(ui_.find("view")->cursor().shape(), Qt::BlankCursor);
    QVERIFY(ui_.waitUntil([&] { return ui_.find("view")->size() == ui_.window->size(); }));
    QVERIFY(ui_.waitUntil([&] { return ui_.player().frame() > 0; }));
    QCOMPARE(ui_.value("force"), 13.0);
    QVERIFY(ui_.observed("energy") > 1);
    ui_.key(Qt::Key_Escape);
    QVERIFY(ui_.shows("text") && ui_.shows("transport") && ui_.shows("next"));
  }
};

SPINDRIFT_GL_TEST_MAIN(QApplication, WindowTest)
#include "window_test.moc"
