#include <QFileDialog>
#include <QScopeGuard>
#include <QScreen>
#include <QSlider>
#include <set>

#include "app/ui/panes/code/code_view.h"
#include "app/ui/panes/plots/chart.h"
#include "app/ui/panes/view/scene_view.h"
#include "app/ui/window/window_place.h"
#include "core/math/random.h"
#include "lessons/course/files/experiment_file.h"
#include "lessons/course/input/numbers.h"
#include "lessons/kit/series.h"
#include "tests/support/gl_main.h"
#include "tests/support/scratch.h"
#include "tests/support/trial.h"
#include "tests/support/window_driver.h"

using namespace spindrift;

// What the window shows is what runs, what it hides stays hidden, and what it saves is what was asked for.
class TruthTest : public QObject {
  Q_OBJECT

 public:
  explicit TruthTest(Graphics* graphics) : ui_(graphics) {}

 private:
  Scratch folder_;
  WindowDriver ui_;

 private slots:
  void init() { ui_.openPaused("springs/chain"); }

  void aTypedValueRunsWithoutEnter() {
    ui_.click("lab");
    ui_.typeIn(ui_.find<QLineEdit>("parameterPane>coupling>"), "0.36");
    ui_.click("runAfresh");
    QCOMPARE(ui_.player().timeline().start().parameter(
                 indexOf(ui_.player().lesson().parameters, "coupling").value()),
             0.36);
    ui_.typeIn(ui_.find<QLineEdit>("parameterPane>coupling>"), "7");
    ui_.click("step");
    QCOMPARE(ui_.find<QLineEdit>("parameterPane>coupling>")->text(), "0.36");
    ui_.typeIn(ui_.find<QLineEdit>("parameterPane>coupling>"), "0.2");
    ui_.key(Qt::Key_PageDown);
    ui_.key(Qt::Key_PageUp);
    QCOMPARE(ui_.value("coupling"), 0.2);
  }

  void takingHoldOfAHandleChangesNothing() {
    ui_.type("parameterPane>coupling", "0.0801");
    auto* slider = ui_.find<QSlider>("parameterPane>coupling>");
    const double middle = 7 + (slider->width() - 14.0) * slider->value() / slider->maximum();
    for (const int off : {-4, 0, 4}) ui_.click(slider, {(middle + off) / slider->width(), 0.5});
    QCOMPARE(ui_.value("coupling"), 0.0801);
    ui_.drag(slider, {middle / slider->width(), 0.5}, {1, 0.5});
    QCOMPARE(ui_.value("coupling"), 1.2);
  }

  void aRestartEndsADrag() {
    ui_.openPaused("pool/weight");
    QWidget* view = ui_.find("view");
    QTest::mousePress(ui_.window->windowHandle(), Qt::LeftButton, {}, ui_.place(view, {0.5, 0.5}));
    ui_.key(Qt::Key_Home);
    ui_.hover(view, {0.55, 0.55});
    QTest::mouseRelease(ui_.window->windowHandle(), Qt::LeftButton, {}, ui_.place(view, {0.55, 0.55}));
    QVERIFY(ui_.player().timeline().events().empty());
  }

  void aDeepZoomHasDistinctLabels() {
    ui_.goTo(100);
    auto* chart = ui_.find<Chart>("chart");
    for (int notch = 0; notch < 150; ++notch) {
      chart->setFocus();
      ui_.key(Qt::Key_Up, Qt::ControlModifier);
      chart->redrawNow();
      QStringList labels = chart->valueLabels();
      QVERIFY2(labels.size() > 1 && labels.removeDuplicates() == 0, qPrintable(labels.join(' ')));
    }
    ui_.photograph("zoom");
  }

  void valuesGoBackBesideTheirLines() {
    ui_.openPaused("springs/friction");
    ui_.goTo(20);
    auto* code = ui_.find<CodeView>("code");
    QVERIFY(ui_.waitUntil([&] { return !code->values().empty(); }));
    const QString before = code->toPlainText();
    ui_.key(Qt::Key_4, Qt::ControlModifier);
    ui_.key(Qt::Key_Escape);
    QTest::qWait(50);
    QCOMPARE(code->toPlainText(), before);
  }

  void aHiddenValueIsShownNowhere() {
    ui_.openFile(folder_.write(
        "hide.md",
        "---\nlesson: springs/chain\nset: coupling=0.4321\nhide: coupling\nlock: elasticity\n---\n"
        "[go](start:at=5:coupling=0.4567&ghost=coupling=0.4789&pause=30)\n"));
    ui_.clickLink("go");
    QVERIFY(ui_.waitUntil([&] { return !ui_.player().clock().playing(); }));
    ui_.click("lab");
    ui_.click("record");
    QVERIFY(ui_.exportAs({"Plots as CSV…"}, folder_.filePath("plots.csv")));
    QVERIFY(ui_.exportAs({"Measurements as CSV…"}, folder_.filePath("table.csv")));
    QVERIFY(ui_.exportAs({"Report to hand in…"}, folder_.filePath("report.html"), {{"name", "Kim"}}));
    QString shown = folder_.read("plots.csv") + folder_.read("table.csv") +
                    QString(folder_.read("report.html")).section("<script", 0, 0) +
                    ui_.find<QPushButton>("ghost")->text();
    for (const Chart* chart : ui_.window->findChildren<Chart*>())
      for (const ChartMark& mark : chart->data().marks) shown += mark.label;
    QVERIFY2(!shown.contains(QRegularExpression(R"(\b0\.4(321|567|789)\b)")), "a hidden value");
    // With elasticity and friction known, it would give the coupling away.
    QVERIFY(!ui_.shows("stability"));
    ui_.choose(ui_.find("addPlot"), {});
    QVERIFY(ui_.find("addPlot")->findChild<QAction*>("coupling") == nullptr &&
            ui_.find("addPlot")->findChild<QAction*>("friction") != nullptr);

    ui_.openFile(folder_.filePath("hide.md"));
    ui_.openFile(folder_.write(
        "kept.spindrift",
        R"({"format": 1, "lesson": "springs/chain", "parameters": {"coupling": 0.4321, "friction": 0}})"));
    QVERIFY(!ui_.player().page().path.isEmpty() && ui_.value("friction") == 0);
    ui_.openFile(
        folder_.write("broken.spindrift", folder_.read("kept.spindrift").replace("friction", "elasticity")));
    QVERIFY(ui_.player().page().path.isEmpty() && ui_.value("elasticity") == 0);
  }

  void noSceneOrMessageWritesAHiddenValue() {
    for (const QByteArray key : {"lock", "hide"}) {
      const auto open = [&](const QByteArray& lesson, const QByteArray& id, const QByteArray& items) {
        ui_.window->whereabouts().openFile(folder_.write(
            key + ".md", "---\nlesson: " + lesson + '\n' + key + ": " + id + "\nset: " + items + "\n---\n"));
      };
      open("drift/diffusion", "diffusion", "diffusion=0.0123");
      QString words;
      for (const Label& label : ui_.find<SceneView>("view")->scene().labels) words += label.text;
      QVERIFY2(words.contains("cell") && words.contains("0.2337") == (key == "lock"), qPrintable(words));
      open("springs/oscillator", "elasticity", "elasticity=4.56");
      QVERIFY(ui_.waitUntil([&] { return ui_.shows("blowUp"); }));
      QCOMPARE(ui_.text("blowUpReason").contains("4.56"), key == "lock");
    }
  }

  void theChosenTypeDecidesAndReplacingIsConfirmed() {
    folder_.write("plot 0.04.pdf", "old");
    for (const char* button : {"replacing>cancel", "replacing>replace"}) {
      QCOMPARE(folder_.read("plot 0.04.pdf"), "old");
      ui_.choose(ui_.find("export"), {"Plots as PNG or PDF…"});
      ui_.find<QFileDialog>("fileDialog")->selectNameFilter("PDF (*.pdf)");
      ui_.giveFile(folder_.filePath("plot 0.04"));
      QVERIFY(ui_.waitUntil([&] { return ui_.shows("replacing"); }));
      QTest::mouseClick(ui_.find(button), Qt::LeftButton);
      QVERIFY(ui_.activate());
    }
    QVERIFY(ui_.waitUntil([&] { return folder_.read("plot 0.04.pdf").startsWith("%PDF"); }));
    QVERIFY(!QFile::exists(folder_.filePath("plot 0.04")));
  }

  void aLongSeekShowsProgressAndStopsWhereItIs() {
    const QString path = folder_.write(
        "far.spindrift",
        R"({"format": 1, "lesson": "springs/chain", "frames": 100000000, "parameters": {"friction": 0}})");
    ui_.openFile(path);
    QVERIFY(ui_.waitUntil([&] { return ui_.shows("seeking"); }));
    ui_.photograph("seeking");
    ui_.click("cancelSeek");
    QVERIFY(ui_.settle() && !ui_.shows("seeking") && ui_.player().frame() > 0);
    QCOMPARE(ui_.observed("height"), Trial("springs/chain", "friction=0").at(ui_.player().frame(), "height"));
    QVERIFY(ui_.waitUntil([&] { return ui_.find<Chart>("chart")->data().keys.size() > 400; }));

    ui_.openFile(path);
    QVERIFY(ui_.exportAs({"Report to hand in…"}, folder_.filePath("far.html"), {{"name", "Kim"}}));
    VERIFY_HOLDS(folder_.read("far.html"),
                 QString("at frame %1:").arg(readExperiment(folder_.filePath("far.html")).frames));
  }

  // The parser is the same, so that `check` and the window cannot differ.
  void theLinksThatAreCheckedAreThoseThatShow() {
    const QByteArrayList pieces{"[a](now:friction=0)",
                                "[b][r]",
                                "\n\n[r]: start:coupling=1\n\n",
                                "`[c](now:x)`",
                                "\n\n    [d](now:y)\n\n",
                                "\n\n~~~\n[e](now:z)\n~~~\n\n",
                                "\\[f](now:w)",
                                "[g [h] i](lesson:pool/grid \"title\")",
                                "\n\n> ",
                                "\n\n|[j](now:k)|\n|---|\n\n",
                                " www.example.org ",
                                "<b>",
                                "$$x\n^2$$",
                                "*",
                                "\n"};
    for (int seed = 0; seed < 40; ++seed) {
      QByteArray text = "---\nlesson: springs/chain\n---\n";
      for (int k = 0; k < 12; ++k) text += pieces[int(chance(seed, k, 0) * float(pieces.size()))] + " and ";
      const auto page = std::make_shared<const Page>(parsePage(text, nullptr, "mixed.md"));
      ui_.player().open(page);
      std::set<QString> shown;
      const QTextDocument* document = ui_.find<QTextBrowser>("text")->document();
      for (QTextBlock block = document->begin(); block.isValid(); block = block.next())
        for (const QTextLayout::FormatRange& range : block.textFormats())
          if (!range.format.anchorHref().isEmpty()) shown.insert(range.format.anchorHref());
      std::set<QString> checked;
      for (const PageLink& link : page->outline.links) checked.insert(link.url);
      QVERIFY2(shown == checked, text);
    }
  }

  void aLargePictureIsKeptAtTheSizeShown() {
    QImage large(8000, 6000, QImage::Format_RGB32);
    large.fill(Qt::red);
    QVERIFY(large.save(folder_.filePath("large.png")));
    folder_.write("cut.png", folder_.read("large.png").left(3000));
    ui_.openFile(
        folder_.write("pictures.md", "---\nlesson: springs/chain\n---\n![a](large.png)\n\n![b](cut.png)\n"));
    QVERIFY(ui_.waitUntil([&] { return ui_.shows("faults"); }));
    VERIFY_HOLDS(ui_.text("faults"), "Line 6: the picture 'cut.png'");
    auto* text = ui_.find<QTextBrowser>("text");
    QCOMPARE(text->grab().toImage().pixel(150, 100), qRgb(255, 0, 0));
    QVERIFY(
        text->document()->resource(QTextDocument::ImageResource, QUrl("large.png")).value<QImage>().width() <
        text->width());
  }

  void theWindowFitsTheScreenAndRemembersItsPlace() {
    QWidget first;
    keepPlace(first);
    QVERIFY(first.height() <= first.screen()->availableSize().height() - 48);
    first.resize(1000, 640);
    first.show();
    first.close();
    QWidget second;
    keepPlace(second);
    QCOMPARE(second.size(), QSize(1000, 640));
    QVERIFY(ui_.activate());
  }

  void theLabAndItsMessagesSpeakGerman() {
    useLanguage(languageNamed("de"));
    const auto back = qScopeGuard([] { useLanguage(languages().front()); });
    VERIFY_HOLDS(refusal([] { typedNumber("a", "b"); }), "0,5");
    for (const Lesson* lesson : course())
      for (const ActionFacts& action : lesson->actions) {
        QVERIFY2(nameOfActionWord(action.id) != action.id.c_str(), action.id.c_str());
        for (const std::string& word : action.arguments)
          QVERIFY2(
              word.size() <= 2 || nameOfActionWord(word) != QString(word.c_str()).toLower().replace('_', ' '),
              word.c_str());
      }
  }
};

SPINDRIFT_GL_TEST_MAIN(QApplication, TruthTest)
#include "truth_test.moc"
