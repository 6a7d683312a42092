#include <QDir>
#include <QSlider>

#include "app/ui/panes/text/figure_view.h"
#include "lessons/course/input/names.h"
#include "lessons/course/lab/start.h"
#include "lessons/course/pages/outline.h"
#include "tests/support/gl_main.h"
#include "tests/support/window_driver.h"

using namespace spindrift;

// No test, but a camera: it uses the real window as a learner would, and saves what it sees in
// SPINDRIFT_SHOTS.
class Tour : public QObject {
  Q_OBJECT

 public:
  explicit Tour(Graphics* graphics) : ui_(graphics) { qputenv("QTEST_FUNCTION_TIMEOUT", "86400000"); }

 private:
  void shoot(const QString& what) {
    ui_.settle();
    // The plots catch up in spare time.
    QTest::qWait(80);
    ui_.window->grab().save(nextFile(what));
  }
  QString nextFile(const QString& what) {
    const QString words = what.simplified().replace(QRegularExpression(R"(\W+)"), "-").left(50);
    return folder_.filePath(QString("%1-%2.png").arg(shots_++, 3, 10, QChar('0')).arg(words));
  }
  void useFolder(const QString& name) {
    folder_.setPath(qEnvironmentVariable("SPINDRIFT_SHOTS", ".") + '/' + name);
    folder_.mkpath(".");
    shots_ = 0;
  }
  void open(const Lesson& lesson) {
    ui_.window->whereabouts().open(&lesson);
    ui_.player().open(builtInPage(lesson));
    pause();
  }
  void pause() {
    ui_.player().clock().setPlaying(false);
    ui_.settle();
  }
  void runOn(Frame frames) {
    pause();
    ui_.goTo(ui_.player().frame() + frames);
  }

  // Each is seen where it pauses, or else three seconds after its last event.
  void followLinks(const Lesson& lesson) {
    auto links = ui_.sceneLinks();
    // Italics break a link into pieces.
    links.erase(std::ranges::unique(links, {}, &std::pair<int, QString>::second).begin(), links.end());
    for (const auto& [position, url] : links) {
      const SceneLink link = ui_.player().page().link(url);
      ui_.clickText(position);
      pause();
      const Frame last = link.events.empty() ? 0 : link.events.back().frame;
      if (link.pauseAt && link.restarts)
        ui_.goTo(*link.pauseAt);
      else if (link.inside.empty())
        runOn(std::max<Frame>(last - ui_.player().frame(), 0) + (link.skipTo ? 60 : 180));
      const auto written = linksIn(builtInPage(lesson)->text());
      const auto named = std::ranges::find(written, url, &PageLink::url);
      shoot("link " + (named == written.end() ? url : named->text));
    }
  }

  void dragFigures() {
    for (const FigureView* figure : ui_.find<QWidget>("text")->findChildren<FigureView*>()) {
      if (!figure->isVisible()) continue;
      const QString id = figure->objectName();
      ui_.drag(figure->findChild<QWidget*>("figure"), {0.45, 0.5}, {0.6, 0.35});
      if (auto* knob = figure->findChild<QSlider*>()) ui_.click(knob, {0.8, 0.5});
      shoot("figure " + id);
    }
  }

  void moveSliders(const Lesson& lesson) {
    for (const std::string& id : lesson.featured)
      for (const double share : {0.15, 0.85}) {
        auto* slider = ui_.find("parameterPane>" + QString::fromStdString(id))->findChild<QSlider*>();
        if (slider == nullptr) break;
        open(lesson);
        ui_.click(ui_.find<QSlider>("parameterPane>" + QString::fromStdString(id) + '>'), {share, 0.5});
        runOn(120);
        shoot(QString("slider %1 %2").arg(id.c_str(), share < 0.5 ? "low" : "high"));
      }
  }

  void solveExercises() {
    const Page& page = ui_.player().page();
    for (int i = 0; i < sizeOf(page.exercises); ++i) {
      const QString card = QString("exercise%1>").arg(i);
      if (!page.exercises[i].hint.isEmpty()) ui_.click(card + "giveHint");
      ui_.click(card + "showMe");
      ui_.replyOf(card.chopped(1));
      pause();
      ui_.goTo(std::min<Frame>(page.exercises[i].reading.frames, 900));
      shoot("exercise " + QString::fromStdString(page.exercises[i].id));
    }
  }

  void film(int pictures, Frame framesEach) {
    for (int i = 0; i < pictures; ++i) {
      runOn(framesEach);
      shoot("film");
    }
  }

  WindowDriver ui_;
  QDir folder_;
  int shots_ = 0;

 private slots:
  void lessons() {
    for (const Lesson* lesson : course()) {
      QString id = QString::fromStdString(lesson->id);
      if (!id.startsWith(qEnvironmentVariable("SPINDRIFT_LESSONS"))) continue;
      useFolder(id.replace('/', '-'));
      open(*lesson);
      runOn(180);
      shoot("three seconds after opening");
      dragFigures();
      followLinks(*lesson);
      moveSliders(*lesson);
      open(*lesson);
      solveExercises();
    }
  }

  // For the README, at 10 pictures a second.
  void animation() {
    useFolder("animation");
    open(lessonNamed("springs/chain"));
    ui_.clickLink("Kick them near the left end");
    film(18, 3);
    ui_.click("inside");
    ui_.player().walk().goInside({0, 0, 0});
    for (int line = 0; line < 8; ++line) {
      for (int held = 0; held < 2; ++held) shoot("line");
      ui_.click("nextLine");
    }
    for (const char* id : {"pool/weight", "metal/highlights", "particles/harbour", "drift/full"}) {
      open(lessonNamed(id));
      film(14, 5);
    }
  }

  // Each lesson's view, without its words.
  void gallery() {
    useFolder("gallery");
    for (const Lesson* lesson : course()) {
      open(*lesson);
      if (lesson->openingFrame == 0) runOn(180);
      constexpr QSize size(640, 340);
      ui_.player()
          .graphics()
          ->image(sceneOf(*lesson, ui_.player().state(), size), size)
          .save(nextFile("view"));
    }
  }
};

SPINDRIFT_GL_TEST_MAIN(QApplication, Tour)
#include "tour.moc"
