#include <QDir>

#include "app/gl/labels.h"
#include "app/ui/panes/plots/plot_card.h"
#include "app/ui/panes/view/scene_view.h"
#include "lessons/kit/sources.h"
#include "tests/support/gl_main.h"
#include "tests/support/scratch.h"
#include "tests/support/window_driver.h"

using namespace spindrift;

// What stands where on a page, and when each tool arrives.
class LayoutTest : public QObject {
  Q_OBJECT

 public:
  explicit LayoutTest(Graphics* graphics) : ui_(graphics) {}

 private:
  QList<Chart*> charts() const {
    QTest::qWait(30);
    QList<Chart*> all = ui_.find("plotPane")->findChildren<Chart*>();
    all.removeIf([](const Chart* chart) { return !chart->isVisible(); });
    return all;
  }
  static bool inSight(const QWidget* widget) {
    for (const QWidget* holder = widget->parentWidget(); holder != nullptr; holder = holder->parentWidget())
      if (!holder->rect().contains(QRect(widget->mapTo(holder, QPoint()), widget->size()))) return false;
    return true;
  }
  void follow(const QString& link) const { ui_.player().follow(ui_.player().page().link(link)); }

  QStringList faultsOfPlots() const {
    QStringList faults;
    for (const Chart* chart : charts()) {
      const QString name = chart->accessibleName();
      const int least = ui_.window->height() < schoolLaptop.height() ? 70 : 90;
      if (chart->plotArea().height() < least || !inSight(chart)) faults << name + " is cramped";
      const std::vector<QRectF> boxes = chart->labelBoxes();
      for (auto box = boxes.begin(); box != boxes.end(); ++box) {
        if (!QRectF(chart->rect()).contains(*box)) faults << name + " cuts a label off";
        if (std::any_of(boxes.begin(), box, [&](const QRectF& other) { return other.intersects(*box); }))
          faults << name + " overprints a label";
      }
    }
    return faults;
  }

  static QStringList faultsOfScene(const Scene& scene) {
    QStringList faults;
    const auto boxOf = [&](const Label& label) { return labelBox(label, scene.size).adjusted(1, 2, -1, -2); };
    for (auto label = scene.labels.begin(); label != scene.labels.end(); ++label)
      for (const Label& other : std::span(scene.labels.begin(), label))
        if (!label->text.isEmpty() && !other.text.isEmpty() && boxOf(other).intersects(boxOf(*label)))
          faults << label->text + " lies over " + other.text;
    return faults;
  }

  QStringList faultsOfText() const {
    const QTextDocument& text = *ui_.find<QTextBrowser>("text")->document();
    text.size();
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next())
      if (block.isVisible() && block.layout()->lineCount() == 0)
        return {"the text is lost from " + block.text().left(30)};
    return {};
  }

  QStringList faultsOfPage() const {
    QStringList faults = faultsOfPlots() + faultsOfText();
    for (const char* name : {"view", "besideView"})
      if (ui_.shows(name)) faults += faultsOfScene(ui_.find<SceneView>(name)->scene());
    for (const Listing& phase : ui_.player().lesson().phases)
      for (const auto* tab : ui_.find("tabs")->findChildren<QAbstractButton*>(phase.id.c_str()))
        if (tab->mapTo(ui_.find("tabs"), QPoint()).y() > 4 || tab->width() < tab->minimumSizeHint().width() ||
            tab->text() != phase.id.c_str())
          faults << tab->objectName() + " has no room in the row of phases";
    for (const std::string& id : ui_.player().lesson().featured)
      if (!inSight(ui_.find("parameterPane>" + QString::fromStdString(id))))
        faults << QString::fromStdString(id + " is out of sight");
    if (ui_.shows("presets") && !inSight(ui_.find("presets"))) faults << "the presets are out of sight";
    if (ui_.find("transport")->height() > 40) faults << "the transport takes two rows";
    return faults;
  }

  WindowDriver ui_;

 private slots:
  void init() {
    ui_.window.reset();
    QVERIFY(QDir(ui_.progressFolder()).removeRecursively());
    Preferences().store();
    useLanguage(languages().front());
    ui_.start();
  }

  void lessonOneIsCalmAndToolsArriveWhenUsed() {
    ui_.click("onward");
    QStringList controls;
    for (const char* pane : {"viewPane", "transport", "parameterPane", "plotPane"})
      for (const QWidget* widget : ui_.find(pane)->findChildren<QWidget*>())
        if (widget->isVisible() && (widget->inherits("QAbstractButton") || widget->inherits("QSlider")))
          controls << (widget->inherits("QSlider") ? "slider" : widget->objectName());
    QCOMPARE(controls.join(' '), "play step slider slider");
    QVERIFY(!ui_.shows("pendulum") && !ui_.shows("stability") && !ui_.shows("editRule") &&
            !ui_.shows("layouts"));

    ui_.clickLink("Hold the ball");
    QVERIFY(ui_.shows("inside") && ui_.shows("back") && ui_.shows("defaults") && !ui_.shows("pin"));
    QCOMPARE(ui_.player().inside()->stops().size(), 2U);
    ui_.clickLink("From 10");
    QVERIFY(ui_.shows("pendulum"));
    ui_.choose(ui_.find("tools"), {"Pin the run as a ghost"});
    QVERIFY(ui_.shows("pin") && ui_.player().ghost() != nullptr);
    ui_.openPaused("springs/pair");
    QVERIFY(ui_.shows("pin") && ui_.shows("addPlot") && !ui_.shows("lab"));
    ui_.choose(ui_.find("tools"), {"Show every tool in every lesson"});
    ui_.start();
    QVERIFY(ui_.shows("lab"));
  }

  void aClickOrALinkChoosesTheLayout() {
    ui_.openPaused("drift/projection");
    ui_.goTo(50);
    const std::uint64_t hash = ui_.player().state().hash();
    const int usualText = ui_.find("text")->width();
    ui_.click("plotting");
    QVERIFY(ui_.shows("view") && ui_.shows("pressure_sweeps") && !ui_.shows("text"));
    for (const Chart* chart : charts())
      QVERIFY(chart->plotArea().width() > 650 && chart->plotArea().height() > 150);
    ui_.photograph("plotting");
    ui_.click("coding");
    QVERIFY(ui_.shows("view") && ui_.find("code")->height() > 500);
    ui_.photograph("coding");
    ui_.key(Qt::Key_Escape);
    ui_.click("textPane>widen");
    QVERIFY(ui_.find("text")->width() > 1.8 * usualText && ui_.shows("view"));
    ui_.photograph("wide");
    ui_.click("viewPane>widen");
    QVERIFY(ui_.find("view")->width() > 1300);
    ui_.click("reading");
    QCOMPARE(ui_.player().state().hash(), hash);

    follow("now:panes=plotting");
    QVERIFY(ui_.shows("text") && !ui_.shows("code"));
    ui_.photograph("linked");
    follow("start:");
    QVERIFY(ui_.shows("code"));
  }

  void theCurveFillsItsAxesAndOneCursorReadsAll() {
    ui_.openPaused("springs/friction");
    for (const Frame frame : {40, 300, 2000}) {
      ui_.goTo(frame);
      const Chart* chart = charts().front();
      QVERIFY(chart->xOf(frame) - chart->plotArea().left() > 0.9 * chart->plotArea().width());
    }
    const QList<Chart*> all = charts();
    ui_.hover(all[0], {0.5, 0.5});
    const QString frame = all[0]->readout().section(':', 0, 0);
    QVERIFY(all[1]->readout().contains(QRegularExpression('^' + frame + ": total .*, lost ")));
    VERIFY_HOLDS(all[2]->readout(), ": speed ");
    ui_.photograph("cursor");
    ui_.hover(ui_.find("text"), {0.5, 0.5});
    QCOMPARE(all[1]->readout(), "");
  }

  void aFormulaIsPlottedInSightAndKept() {
    ui_.openPaused("springs/chain");
    ui_.goTo(120);
    ui_.choose(ui_.find("addPlot"), {"speed"});
    ui_.choose(ui_.find("addPlot"), {"A formula…"});
    ui_.answer("questions", {{"formula", "kinetik/energy"}});
    QVERIFY(ui_.shows("questions"));
    ui_.answer("questions", {{"formula", "max(Kinetic, 0)/energy + coupling*seconds"}});
    QVERIFY(ui_.waitUntil([&] { return inSight(charts().back()); }));
    const double expected = ui_.observed("kinetic") / ui_.observed("energy") + 0.08 * 2;
    QCOMPARE(charts().back()->data().curves[0].values.back(), expected);
    ui_.choose(ui_.find("options"), {"Plot against", "seconds"});
    ui_.photograph("formula");

    const Scratch folder;
    QVERIFY(ui_.exportAs({"Plots as CSV…"}, folder.filePath("plots.csv")));
    VERIFY_HOLDS(QString(folder.read("plots.csv")), ",\"max(Kinetic, 0)/energy + coupling*seconds\"\n");
    ui_.start();
    ui_.player().clock().setPlaying(false);
    ui_.goTo(120);
    const Chart* kept = charts().back();
    QCOMPARE(kept->data().curves[0].values[120], expected);
    QVERIFY(kept->data().across == "seconds" && kept->data().keysPerUnit == 60);
  }

  void aVideoHasTheGhostAndTheProbes() {
    const Scratch folder;
    ui_.openPaused("springs/chain");
    std::vector<QImage> seen;
    for (const char* items : {"", "probe=8", "ghost=coupling=0.3", "ghost=arrows=off"}) {
      follow(QString("start:") + items);
      ui_.player().clock().setPlaying(false);
      ui_.goTo(10);
      const QString path = folder.filePath(QString("%1.gif").arg(seen.size()));
      QVERIFY(
          ui_.exportAs({"View as MP4 or GIF…"}, path, {{"size", "480x270"}, {"from", "40"}, {"to", "42"}}));
      QVERIFY2(!QImage(path).isNull() && std::ranges::count(seen, QImage(path)) == 0, items);
      seen.emplace_back(path);
    }
  }

  void aFormulaCannotNameWhatAPageHides() {
    const Scratch folder;
    ui_.openFile(folder.write("secret.md", "---\nlesson: springs/chain\nhide: friction\n---\n# Secret\n"));
    follow("now:plot=2%2Afriction,min(speed,height)");
    QCOMPARE(ui_.work().plots.list.at(2).series, std::vector<std::string>{"min(speed,height)"});
  }

  void theContentsContinueAfterWhatWasRead() {
    ui_.click("springs/pair");
    ui_.click("contents");
    VERIFY_HOLDS(ui_.find<QAbstractButton>("onward")->text(),
                 "Continue: " + titleOf(lessonNamed("springs/pair")));
    ui_.click("onward");
    ui_.find("textPane")->findChild<QTimer*>("skimming")->start(0);
    QTest::qWait(20);
    // Neither having stayed, nor having gone past, is reading.
    for (const char* dot : {"dot:springs/friction", "dot:springs/pair"})
      QVERIFY(!ui_.find(dot)->toolTip().contains("(read"));
    ui_.click("exercise0>choice0");
    QVERIFY(ui_.find("dot:springs/pair")->toolTip().contains("(read"));
    ui_.click("contents");
    ui_.start();
    QVERIFY(ui_.find("springs/pair")->accessibleDescription().contains(" read"));
    ui_.photograph("contents");
    ui_.click("onward");
    QCOMPARE(ui_.window->lesson(), &lessonNamed("springs/chain"));
  }

  void theWholeTextOutlastsAChangeOfWidth() {
    for (const char* id : {"springs/chain", "drift/projection"}) {
      ui_.openPaused(id);
      ui_.start();
      QCOMPARE(faultsOfText(), QStringList());
      for (const Qt::Key layout : {Qt::Key_4, Qt::Key_1}) {
        ui_.key(layout, Qt::ControlModifier);
        QCOMPARE(faultsOfText(), QStringList());
      }
    }
  }

  void everyPageCanBeRead_data() {
    QTest::addColumn<QString>("code");
    QTest::addColumn<QSize>("size");
    for (const char* code : {"en", "de"})
      for (const QSize size : {schoolLaptop, QSize(1920, 1010)})
        QTest::addRow("%s-%d", code, size.width()) << code << size;
    // That laptop again, less a browser's bars.
    QTest::addRow("de-browser") << "de" << QSize(1366, 640);
  }

  void everyPageCanBeRead() {
    QFETCH(const QString, code);
    QFETCH(const QSize, size);
    Preferences{.opensPaused = true}.store();
    useLanguage(languageNamed(code));
    ui_.start();
    ui_.window->resize(size);
    int faults = 0;
    for (const Lesson* lesson : course()) {
      const QString id = QString::fromStdString(lesson->id);
      if (!id.startsWith(qEnvironmentVariable("SPINDRIFT_LESSONS"))) continue;
      ui_.window->whereabouts().open(lesson);
      QVERIFY(ui_.settle());
      ui_.goTo(std::max(lesson->openingFrame, 40));
      for (const char* place : {"", "-inside"}) {
        QVERIFY(ui_.settle());
        for (const QString& fault : faultsOfPage())
          qInfo("%d. %s%s: %s", ++faults, qPrintable(id), place, qPrintable(fault));
        ui_.photograph(QTest::currentDataTag() + QString('-' + id + place).replace('/', '-'));
        ui_.key(Qt::Key_I);
      }
    }
    QCOMPARE(faults, 0);
  }
};

SPINDRIFT_GL_TEST_MAIN(QApplication, LayoutTest)
#include "layout_test.moc"
