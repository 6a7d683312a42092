#include <QClipboard>
#include <QHeaderView>
#include <QListWidget>
#include <QMimeData>
#include <QTableView>
#include <QToolTip>

#include "app/ui/panes/plots/chart.h"
#include "lessons/course/input/names.h"
#include "lessons/course/input/numbers.h"
#include "lessons/course/input/table_text.h"
#include "tests/support/gl_main.h"
#include "tests/support/scratch.h"
#include "tests/support/trial.h"
#include "tests/support/window_driver.h"

using namespace spindrift;

// Three pieces of real work from start to finish, and then the rest of the laboratory, in the real window.
class JourneysTest : public QObject {
  Q_OBJECT

 public:
  explicit JourneysTest(Graphics* graphics) : ui_(graphics) {}

 private:
  void exportAs(const QStringList& items, const QString& name,
                const std::vector<std::pair<QString, QString>>& answers = {}) {
    QVERIFY2(ui_.exportAs(items, folder_.filePath(name), answers), qPrintable(name));
  }
  void runToItsEnd() {
    ui_.player().clock().setRate(8);
    QVERIFY(ui_.waitUntil([&] { return !ui_.player().clock().playing(); }));
  }
  Chart* chart(int index) const { return ui_.find("plotPane")->findChildren<Chart*>().at(index); }
  const Measurements& table() const { return ui_.work().tables.shown; }

  Scratch folder_;
  WindowDriver ui_;

 private slots:
  void init() { ui_.openPaused("springs/chain"); }

  void aLabOnWaveSpeed() {
    ui_.openFile(SPINDRIFT_SOURCE "/docs/examples/wave-speed.md");
    QCOMPARE(ui_.value("count"), 128.0);
    QVERIFY(!ui_.shows("faults") && !ui_.shows("editRule"));
    ui_.photograph("lab-1");
    ui_.click("exercise0>choice2");
    VERIFY_HOLDS(ui_.replyOf("exercise0"), "Not quite");
    VERIFY_HOLDS(ui_.replyOf("exercise0"), "from 0.199 to 0.399");
    ui_.click("exercise0>choice1");
    VERIFY_HOLDS(ui_.replyOf("exercise0"), "Right");
    ui_.goTo(170);
    ui_.photograph("lab-2");

    ui_.clickLink("Set two probes");
    for (const char* coupling : {"0.04", "0,09", "0.16", "0.36", "0.64"}) {
      ui_.type("parameterPane>coupling", coupling);
      ui_.click("runAfresh");
      runToItsEnd();
      QCOMPARE(ui_.player().frame(), 400);
      ui_.click("toPeaks");
      // The row takes the coupling that the pulse ran with.
      ui_.type("parameterPane>coupling", "0.5");
      ui_.click("record");
    }
    ui_.photograph("lab-3");
    QCOMPARE(table().rows.size(), 5U);
    VERIFY_HOLDS(table().comments, "# coupling,0.64\n");
    for (const glm::dvec2 row : table().rows) VERIFY_NEAR(row.y / std::sqrt(row.x), 1, 0.01);
    ui_.typeIn(ui_.find("exercise1>number"), "0,6");
    ui_.key(Qt::Key_Return);
    VERIFY_HOLDS(ui_.replyOf("exercise1"), "Right");

    ui_.clickLink("Open the table");
    ui_.select("law", "Fit a power law");
    ui_.select("theory", "wave speed √c");
    VERIFY_HOLDS(ui_.text("fit"), "coupling^(0.50");
    const Curve theory = ui_.find<Chart>("fitChart")->data().curves.back();
    VERIFY_NEAR(theory.values.back(), 0.8, 1e-12);
    ui_.typeIn(ui_.find("exercise2>writing"), "About 0.5 <script>alert(1)</script>");
    ui_.photograph("lab-4");

    ui_.type("parameterPane>coupling", "1.03");
    ui_.click("exercise3>check");
    VERIFY_HOLDS(ui_.replyOf("exercise3"), "Right");
    runToItsEnd();
    QVERIFY(ui_.shows("blowUp"));
    ui_.photograph("lab-5");

    exportAs({"Report to hand in…"}, "report.html", {{"name", "Kim <b>"}});
    const QString report = folder_.read("report.html");
    for (const char* part : {"Kim &lt;b&gt;", "1. four times as fast (wrong)\n2. twice as fast (right)",
                             "&lt;script&gt;alert", "coupling^(0.50", "Not answered."})
      VERIFY_HOLDS(report, part);
    QVERIFY(report.count("data:image/png") == 3 && !report.contains("http"));
    if (!qEnvironmentVariableIsEmpty("SPINDRIFT_SHOTS"))
      QFile::copy(folder_.filePath("report.html"), qEnvironmentVariable("SPINDRIFT_SHOTS") + "/report.html");

    const std::uint64_t handedIn = ui_.player().state().hash();
    ui_.start();
    QVERIFY(table().rows.size() == 5 && ui_.work().answers.at("limit").solved);
    ui_.openPaused("pool/grid");
    ui_.openFile(folder_.filePath("report.html"));
    QVERIFY(ui_.settle());
    QCOMPARE(ui_.player().state().hash(), handedIn);
  }

  void aPortOfDrift() {
    ui_.openPaused("drift/projection");
    ui_.goTo(90);
    ui_.click("lab");
    ui_.click("portTab");
    ui_.click("exportState");
    ui_.giveFile(folder_.filePath("state"));
    VERIFY_HOLDS(folder_.read("state.parameters.csv"), "damping,0.9995\n");

    // The port's own damping, at first with a slip in its loop's bounds.
    const auto port = [&](int columns) {
      Table vx = parseTable(folder_.read("state.vx.csv"), 30, 38);
      for (int cell = 0; cell < sizeOf(vx.values); ++cell)
        vx.values[cell] *= cell % 38 < columns ? 0.9995 : 2;
      ui_.click("comparePort");
      ui_.giveFile(folder_.write("mine.csv", tableText(vx).c_str()));
      return ui_.text("portTool>remark");
    };
    ui_.select("portTool>step", "only damp");
    VERIFY_HOLDS(port(37), "first differs at row 0, column 37");
    QCOMPARE(ui_.value("pick"), 37.0);
    ui_.photograph("port");
    VERIFY_HOLDS(port(38), "matches in all 1140 cells");
    ui_.select("portTool>step", "one frame");
    VERIFY_HOLDS(port(38), "first differs at row 0");
  }

  void catchingUpAtHome() {
    ui_.openPaused("pool/edges");
    ui_.type("friction", "0.01");
    // Stored without being closed, as if it were about to be killed.
    QVERIFY(ui_.waitUntil([&] {
      return contents(ui_.progressFolder() + "/progress.json").contains("\"friction\": \"0.01\"");
    }));
    ui_.start();
    QVERIFY(ui_.window->lesson() == &lessonNamed("pool/edges") && ui_.value("friction") == 0.01);

    ui_.key(Qt::Key_F, Qt::ControlModifier);
    QVERIFY(ui_.find<QListWidget>("hits")->count() >= 60);
    ui_.typeIn(ui_.find("search"), "advection");
    ui_.photograph("search");
    ui_.key(Qt::Key_Return);
    QCOMPARE(ui_.window->lesson(), &lessonNamed("drift/advection"));
    ui_.click("exerciseBelow");
    ui_.click("exercise0>setUp");
    ui_.click("exercise0>check");
    VERIFY_HOLDS(ui_.replyOf("exercise0"), "Not quite");
    ui_.click("exercise0>giveHint");
    VERIFY_HOLDS(ui_.text("exercise0>hintText"), "half");
    ui_.type("parameterPane>dt", "0.01");
    ui_.click("exercise0>check");
    VERIFY_HOLDS(ui_.replyOf("exercise0"), "Right");
    runToItsEnd();
    ui_.photograph("home");
    ui_.drag(ui_.find("view"), {0.2, 0.5}, {0.3, 0.6});
    ui_.key(Qt::Key_Period);
    const std::uint64_t sent = ui_.player().state().hash();
    ui_.choose(ui_.find("file"), {"Copy experiment as text"});

    ui_.click("contents");
    ui_.start();
    VERIFY_HOLDS(ui_.find("drift/advection")->accessibleDescription(), "1 of 3 solved");
    QApplication::clipboard()->setText("Look at this!\n" + QApplication::clipboard()->text());
    ui_.key(Qt::Key_V, Qt::ControlModifier);
    QVERIFY(ui_.settle() && ui_.shows("viewPane"));
    QCOMPARE(ui_.player().state().hash(), sent);
  }

  void aTermExplainsItselfOnHover() {
    ui_.openPaused("drift/walls");
    ui_.window->whereabouts().open(&lessonNamed("drift/projection"));
    auto* text = ui_.find<QTextBrowser>("text");
    QTextCursor word = text->document()->find("incompressible");
    word.setPosition(word.selectionStart() + 4);
    const QPoint at = text->cursorRect(word).center();
    QHelpEvent help(QEvent::ToolTip, at, text->viewport()->mapToGlobal(at));
    QApplication::sendEvent(text->viewport(), &help);
    VERIFY_HOLDS(QToolTip::text(), "<b>incompressible");
    QToolTip::hideText();
  }

  void aFileIsSavedDroppedAndFoundAgainAndABadOneChangesNothing() {
    ui_.goTo(25);
    ui_.click(ui_.find("view"), {0.7, 0.3});
    ui_.goTo(60);
    const std::uint64_t saved = ui_.player().state().hash();
    ui_.key(Qt::Key_S, Qt::ControlModifier);
    ui_.giveFile(folder_.filePath("run"));
    ui_.openFile(folder_.write("bad.spindrift", folder_.read("run.spindrift").replace("0.08", "7")));
    VERIFY_HOLDS(ui_.text("noticeText"), "coupling runs from 0 to 1.2");
    ui_.photograph("notice");
    QCOMPARE(ui_.player().state().hash(), saved);

    ui_.openPaused("metal/field");
    ui_.choose(ui_.find("file"), {"Open recent", "run.spindrift"});
    QVERIFY(ui_.settle() && ui_.player().state().hash() == saved);
    ui_.openPaused("metal/field");
    QMimeData file;
    file.setUrls({QUrl::fromLocalFile(folder_.filePath("run.spindrift"))});
    for (const QPoint at : {QPoint(150, 300), QPoint(700, 200)}) {
      ui_.openPaused("metal/field");
      QDragEnterEvent enter(at, Qt::CopyAction, &file, Qt::LeftButton, {});
      QDropEvent drop(at, Qt::CopyAction, &file, Qt::LeftButton, {});
      QApplication::sendEvent(ui_.window->windowHandle(), &enter);
      QApplication::sendEvent(ui_.window->windowHandle(), &drop);
      QVERIFY(ui_.settle() && ui_.player().state().hash() == saved);
    }
  }

  void aTeachersPageLocksHidesShowsAndReloads() {
    QImage red(900, 200, QImage::Format_RGB32);
    red.fill(Qt::red);
    QVERIFY(QDir().mkpath(folder_.filePath("class")) && red.save(folder_.filePath("class/red.png")) &&
            red.save(folder_.filePath("outside.png")));
    const QByteArray page =
        "---\nlesson: springs/chain\nlock: coupling\nhide: friction\n---\n# Mine\n\nA vector<int> and [a "
        "link](now:coupling=0.5).\n\n![](%1)\n\nThe end.\n";
    const auto showsRed = [&] {
      return ui_.find("text")->grab().toImage().pixel(150, 130) == qRgb(255, 0, 0);
    };
    ui_.window->whereabouts().openFile(
        folder_.write("class/mine.md", QByteArray(page).replace("%1", "red.png")));
    ui_.key(Qt::Key_Space);
    VERIFY_HOLDS(ui_.find<QTextBrowser>("text")->toPlainText(), "vector<int>");
    ui_.photograph("teacher");
    QVERIFY(showsRed() && !ui_.find("parameterPane>coupling")->isEnabled());
    ui_.click("more");
    QVERIFY(!ui_.shows("friction") && !ui_.shows("string"));
    ui_.clickLink("a link");
    QCOMPARE(ui_.value("coupling"), 0.5);

    const std::uint64_t hash = ui_.player().state().hash();
    folder_.write("class/mine.md", QByteArray(page).replace("%1", "../outside.png"));
    QVERIFY(ui_.waitUntil([&] { return ui_.shows("faults"); }));
    VERIFY_HOLDS(ui_.text("faults"), "Line 10: '../outside.png' lies outside");
    QVERIFY(!showsRed() && ui_.player().state().hash() == hash);
  }

  void exactKicksCursorsAndTheSpectrumAgreeWithTheClosedForm() {
    ui_.openPaused("springs/oscillator");
    const double period = 2 * std::numbers::pi / std::acos(1 - 0.004 / 2);
    ui_.choose(ui_.find("tools"), {"Laboratory"});
    ui_.typeIn(ui_.find("measureTool>speed"), "2,5");
    ui_.click("act");
    ui_.click("runOn");
    runToItsEnd();
    QCOMPARE(ui_.player().state().hash(), Trial("springs/oscillator", "do=0:kick:0,2.5").state(400).hash());
    ui_.click("toPeaks");
    VERIFY_NEAR(ui_.work().cursors[1] - ui_.work().cursors[0], period, 0.01);
    QVERIFY(ui_.waitUntil([&] { return chart(0)->data().cursors.at(1) == ui_.work().cursors[1]; }));
    const auto share = [&](double frame) { return QPointF(chart(0)->xOf(frame) / chart(0)->width(), 0.5); };
    ui_.drag(chart(0), share(ui_.work().cursors[1]), share(300));
    VERIFY_NEAR(ui_.work().cursors[1], 300, 2);
    QCOMPARE(ui_.player().frame(), 400);
    ui_.click("spectrumTab");
    VERIFY_HOLDS(ui_.text("spectrumTool>remark"), "a period of 99.");
    ui_.choose(chart(0)->parentWidget()->findChild<QWidget*>("options"), {"Show the closed form"});
    QVERIFY(ui_.waitUntil([&] { return chart(0)->data().curves.back().label == "closed form"; }));
    ui_.photograph("spectrum");
  }

  void anAnswerKeepsTheTableThatASecondCopyStored() {
    ui_.openPaused("springs/pair");
    ProgressStore(ui_.progressFolder()).update([](StoredProgress& progress) {
      progress.pages["springs/pair"].work.tables.shown = {"x", "y", {{1, 2}}};
    });
    ui_.click("exercise0>showMe");
    QVERIFY(ui_.waitUntil([&] {
      return ui_.work().answers.contains("unequal-springs") && ui_.work().answers.at("unequal-springs").shown;
    }));
    ui_.start();
    QVERIFY(ui_.work().answers.at("unequal-springs").shown);
    QCOMPARE(table().rows.size(), 1U);
  }

  void theTableTakesTypedRowsAndUndoesARemoval() {
    ui_.click("lab");
    ui_.click("tableTab");
    auto* cells = ui_.find<QTableView>("cells");
    ui_.click(cells->viewport(), {0.2, 8.0 / cells->viewport()->height()});
    for (const char* text : {"1", "3", "2", "5,5"}) {
      for (const char character : QByteArray(text)) QTest::keyClick(ui_.window->windowHandle(), character);
      ui_.key(Qt::Key_Return);
      QTest::qWait(1);
      ui_.key(Qt::Key_Tab);
    }
    ui_.select("law", "Fit a line");
    VERIFY_HOLDS(ui_.text("fit"), "y = (2.5) · x + 0.5");
    ui_.click("removeRows");
    QVERIFY(table().rows.size() < 2);
    ui_.click("undo");
    QCOMPARE(table().rows.size(), 2U);

    ui_.select("theory", "wave speed √c");
    VERIFY_HOLDS(ui_.text("fit"), "say which parameter");
    ui_.click(cells->horizontalHeader()->viewport(), {0.2, 0.5});
    auto* names = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(names != nullptr);
    for (int tries = 0; tries < 50 && (!names->activeAction() || names->activeAction()->text() != "coupling");
         ++tries)
      QTest::keyClick(names, Qt::Key_Down);
    QTest::keyClick(names, Qt::Key_Return);
    QCOMPARE(ui_.find<Chart>("fitChart")->data().curves.back().label, "wave speed √c");
    ui_.click("measureTab");
    ui_.click("record");
    VERIFY_HOLDS(ui_.text("measureTool>remark"), "a table of its own");
    QVERIFY(table().rows.size() == 1 && table().rows.back().x == 0.08 && table().up != "y");
    ui_.click("tableTab");
    ui_.choose(ui_.find("otherTables"), {"y against coupling"});
    QVERIFY(ui_.waitUntil([&] { return table().rows.size() == 2 && table().rows.back().y == 5.5; }));
  }

  void aPageLeftInAnExerciseReopensInMotion() {
    ui_.openPaused("drift/advection");
    const double force = ui_.value("force");
    ui_.click("exerciseBelow");
    ui_.click("exercise0>setUp");
    QCOMPARE(ui_.value("force"), 0.0);
    ui_.type("parameterPane>dt", "0.01");
    ui_.start();
    QVERIFY(ui_.value("force") == force && ui_.value("dt") == 0.01);
  }

  void aSweepRunsBesideThePageAndCanBeCancelled() {
    ui_.openPaused("springs/oscillator");
    ui_.choose(ui_.find("tools"), {"Laboratory"});
    ui_.click("sweepTab");
    ui_.select("how", "period");
    ui_.click("start");
    QVERIFY(ui_.waitUntil([&] { return !ui_.shows("progress"); }));
    QCOMPARE(ui_.work().sweep.rows.size(), 12U);
    ui_.select("law", "Fit a power law");
    ui_.select("theory", "period 2π/θ");
    VERIFY_HOLDS(ui_.text("fit"), "elasticity^(-0.500");
    ui_.photograph("sweep");
    ui_.type("parameterPane>elasticity", "0.02");
    exportAs({"Sweep as CSV…"}, "sweep.csv");
    for (const char* part : {"# elasticity,0.004\n", "# frames,600\n"})
      VERIFY_HOLDS(folder_.read("sweep.csv"), part);
    VERIFY_HOLDS(folder_.read("sweep.csv"), "\nelasticity,period of height\n0.001,198.");

    ui_.openPaused("pool/rain");
    ui_.click("lab");
    ui_.click("sweepTab");
    ui_.typeIn(ui_.find("sweepTool>frames"), "1000000");
    ui_.click("start");
    ui_.click("play");
    QVERIFY(ui_.waitUntil([&] { return ui_.player().frame() > 20; }) && ui_.shows("progress"));
    const QPointer panes = ui_.window->centralWidget();
    ui_.prefer({"Light theme"});
    QVERIFY(ui_.waitUntil([&] { return !panes && ui_.shows("progress"); }));
    ui_.click("start");
    QVERIFY(!ui_.shows("progress") && ui_.work().sweep.rows.empty());
  }

  void everythingCanBeExported() {
    ui_.player().follow(ui_.player().page().link("start:at=20:rule=-k*h&probe=5&ghost=friction=0"));
    ui_.key(Qt::Key_Space);
    ui_.goTo(50);
    exportAs({"Plots as CSV…"}, "plots.csv");
    const QString csv = folder_.read("plots.csv");
    for (const char* part : {"# coupling,0.08\n", "# rule after frame 20,'-k*h\n",
                             "\nframe,height,energy,kinetic,potential,height@5,ghost_height,"})
      VERIFY_HOLDS(csv, part);
    QCOMPARE(csv.trimmed().section('\n', -1).section(',', 0, 1), "50," + exactText(ui_.observed("height")));
    exportAs({"Plots as PNG or PDF…"}, "plots.png");
    exportAs({"Plots as PNG or PDF…"}, "plots.pdf");
    QVERIFY(QImage(folder_.filePath("plots.png")).width() > 1500 &&
            folder_.read("plots.pdf").startsWith("%PDF"));
    exportAs({"A field as CSV", "speed…"}, "speed.csv");
    QVERIFY(parseTable(folder_.read("speed.csv"), 1, 32) == ui_.player().state().field(1));
    exportAs({"View as PNG…"}, "view.png", {{"size", "3001 x 777"}});
    QCOMPARE(QImage(folder_.filePath("view.png")).size(), QSize(3001, 777));
    exportAs({"View as MP4 or GIF…"}, "view.gif", {{"size", "160x100"}, {"from", "40"}, {"to", "70"}});
    QVERIFY(folder_.read("view.gif").startsWith("GIF89a") && ui_.player().frame() == 50);
    if (!qEnvironmentVariableIsEmpty("SPINDRIFT_SHOTS"))
      for (const char* name : {"/plots.png", "/plots.pdf"})
        QFile::copy(folder_.path() + name, qEnvironmentVariable("SPINDRIFT_SHOTS") + name);
  }
};

SPINDRIFT_GL_TEST_MAIN(QApplication, JourneysTest)
#include "journeys_test.moc"
