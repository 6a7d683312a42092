#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include "lessons/chapters/catalog.h"
#include "tests/support/bad_disk.h"
#include "tests/support/program_runner.h"
#include "tests/support/trial.h"

using namespace spindrift;

class CommandTest : public QObject, ProgramRunner {
  Q_OBJECT

 private slots:
  void listsTheCourseInOrder() {
    const QJsonArray lessons = QJsonDocument::fromJson(run("list --json").out.toUtf8()).array();
    QCOMPARE(lessons.size(), sizeOf(course()));
    QCOMPARE(lessons.first()["id"].toString(), "springs/oscillator");
    QCOMPARE(lessons.first()["chapter"].toString(), "springs");
    QCOMPARE(lessons.last()["title"].toString(), run("list").lines().last().mid(22));
  }

  void describesALesson() {
    const QJsonObject chain = QJsonDocument::fromJson(run("describe springs/chain").out.toUtf8()).object();
    QCOMPARE(chain["phases"].toArray(), (QJsonArray{"accelerate", "move"}));
    QCOMPARE(chain["fields"].toArray(), (QJsonArray{"height", "speed"}));
    QHash<QString, QJsonObject> parameters;
    for (const auto parameter : chain["parameters"].toArray())
      parameters[parameter.toObject()["id"].toString()] = parameter.toObject();
    QCOMPARE(parameters["coupling"]["max"].toDouble(), 1.2);
    QCOMPARE(parameters["ends"]["default"].toString(), "free");
    QCOMPARE(parameters["ends"]["choices"].toArray(), (QJsonArray{"free", "fixed", "ring"}));
  }

  void snippetsAreTheLinesOfTheSource() {
    for (const Lesson* lesson : course()) {
      const QJsonArray snippets =
          QJsonDocument::fromJson(
              run("describe " + QString::fromStdString(lesson->id)).out.toUtf8())["snippets"]
              .toArray();
      QVERIFY(!snippets.isEmpty());
      for (const auto value : snippets) {
        const QJsonObject snippet = value.toObject();
        const QStringList code = snippet["code"].toString().split('\n');
        const QString source = QString::fromUtf8(contents(SPINDRIFT_SOURCE "/" + snippet["file"].toString()));
        QCOMPARE(source.split('\n').mid(snippet["line"].toInt() - 1, code.size()), code);
      }
    }
  }

  void givesTheSameNumbersAsTheWindowsTimeline() {
    const Result result =
        run("run springs/chain --frames 25 --every 10 --set coupling=0,1 --at 12:friction=0 --do 10:kick:7,8 "
            "--threads 2");
    QCOMPARE(result.status, 0);
    QCOMPARE(result.error, "");
    QVERIFY(result.lines().first().startsWith("frame,height,energy,"));
    Trial trial("springs/chain", "coupling=0.1&at=12:friction=0&do=10:kick:7,8");
    QList<int> frames;
    for (const QString& line : result.lines().mid(1)) {
      frames << line.section(',', 0, 0).toInt();
      QVERIFY(line.section(',', 1, 1).toDouble() == trial.at(frames.last(), "height"));
      QVERIFY(line.section(',', 2, 2).toDouble() == trial.at(frames.last(), "energy"));
    }
    QCOMPARE(frames, (QList{0, 10, 20, 25}));
  }

  void aDumpCanBeLoadedToCarryOn() {
    const QString still = "run drift/projection --set noise_speed=0 --every 1000 ";
    QCOMPARE(run(still + "--frames 20 --dump vx=x.csv --dump vy=y.csv").status, 0);
    const QByteArrayList rows = contents(folder_.filePath("x.csv")).trimmed().split('\n');
    QCOMPARE(rows.size(), 30);
    QCOMPARE(rows.first().count(','), 37);
    QCOMPARE(run(still + "--frames 10 --load vx=x.csv --load vy=y.csv").lines().last().section(',', 1),
             run(still + "--frames 30").lines().last().section(',', 1));
    const Result wrong = run("run springs/chain --load height=x.csv");
    QCOMPARE(wrong.status, 2);
    QVERIFY(wrong.error.contains("30x38") && wrong.error.contains("1x32"));
  }

  void theSeedChoosesTheRandomness() {
    const QString random = "run drift/noise --frames 1 --set angles=random --seed ";
    QCOMPARE(run(random + "7").out, run(random + "7").out);
    QVERIFY(run(random + "7").out != run(random + "8").out);
  }

  void refusesBadUsage_data() {
    QTest::addColumn<QString>("says");
    const auto row = [](const char* command, const char* says) { QTest::newRow(command) << says; };
    row("rnu springs/chain", "nearest is 'run'");
    row("chain", "nearest is 'springs/chain'");
    row("run", "needs a lesson");
    row("describe springs/chian", "nearest is 'springs/chain'");
    row("list springs", "unexpected argument 'springs'");
    row("run springs/chain --frame 3", "nearest is '--frames'");
    row("run springs/chain --frames", "--frames needs a value");
    row("run springs/chain --frames -1", "from 0 to");
    row("run springs/chain --frames 1e12", "from 0 to");
    row("run springs/chain --every 0", "from 1 to");
    row("run springs/chain --seed x", "--seed");
    row("run springs/chain --set couplng=1", "nearest is 'coupling'");
    row("run springs/chain --set coupling", "ID=VALUE");
    row("run springs/chain --set coupling=7", "nearest is 1.2");
    row("run springs/chain --set coupling=nan", "needs a number");
    row("run springs/chain --set count=3.5", "whole numbers");
    row("run springs/chain --set ends=rnig", "nearest is 'ring'");
    row("run springs/chain --at coupling=1", "FRAME:ID=VALUE");
    row("run springs/chain --do 3:kik:1,2", "nearest is 'kick'");
    row("run springs/chain --do 3:kick:1", "kick:POINT,SPEED");
    row("run springs/chain --do 3:kick:32,1", "from 0 to 31");
    row("run springs/chain --at 2:count=8 --do 3:kick:8,1", "from 0 to 7");
    row("run springs/chain --load hieght=a.csv", "nearest is 'height'");
    row("run springs/chain --load height=absent.csv", "absent.csv");
    row("run springs/chain --dump height=absent/a.csv", "folder does not exist");
    row("render springs/chain", "--out");
    row("render springs/chain --out a.bmp", ".png");
    row("render springs/chain --out a.png --size 0x10", "from 16 to 8192");
  }

  void refusesBadUsage() {
    QFETCH(const QString, says);
    const Result result = run(QTest::currentDataTag());
    QCOMPARE(result.status, 2);
    QCOMPARE(result.out, "");
    QCOMPARE(result.error.count('\n'), 1);
    QVERIFY2(result.error.contains(says), qPrintable(result.error));
  }

  void aBlowUpNamesItsFrameAndReason() {
    const Result result = run("run springs/chain --set coupling=1.2 --dump height=never.csv");
    QCOMPARE(result.status, 3);
    QVERIFY(result.error.contains(QString("frame %1.").arg(result.lines().size() - 1)) &&
            result.error.contains("limit of 4"));
    QVERIFY(!result.out.contains("nan") && !QFile::exists(folder_.filePath("never.csv")));
  }

  void aFullDiskFailsAndKeepsTheOldFile() {
    for (const char* option : {"--save kept", "--dump height=kept"}) {
      folder_.write("kept", "old");
      const Result result = [&] {
        const FullDisk full(20);
        return run(QString("run springs/chain --frames 1 ") + option);
      }();
      QCOMPARE(result.status, 1);
      VERIFY_HOLDS(result.error, "cannot write 'kept'");
      QCOMPARE(folder_.read("kept"), "old");
    }
  }

  void outputThatCannotBeWrittenIsAFailure() {
    for (const char* command : {"list", "run springs/chain --frames 1", "run springs/chain --frames 9000"}) {
      QProcess process;
      process.setEnvironment({"LC_ALL=C.UTF-8", "XDG_CONFIG_HOME=" + folder_.path()});
      process.setStandardOutputFile("/dev/full");
      process.start(SPINDRIFT_PROGRAM, QProcess::splitCommand(QString(command)));
      QVERIFY(process.waitForFinished(-1));
      QCOMPARE(process.exitCode(), 1);
      VERIFY_HOLDS(process.readAllStandardError(), "cannot write to standard output");
    }
  }

  void saysWhenThereIsNoDisplay() {
    for (const char* command :
         {"", "springs/chain", "render springs/chain --out a.png", "run springs/gpu --set device=gpu"}) {
      const Result result = run(command);
      QCOMPARE(result.status, 1);
      QVERIFY2(result.error.contains("xvfb-run") && result.error.count('\n') == 1, qPrintable(result.error));
    }
    // A platform that cannot start is no display either.
    QCOMPARE(run("", {"QT_QPA_PLATFORM=absent"}).status, 1);
    const Result fallback = run("run springs/gpu --frames 5");
    QCOMPARE(fallback.status, 0);
    QVERIFY(fallback.error.contains("CPU"));
    QCOMPARE(fallback.out, run("run springs/gpu --frames 5 --set device=cpu").out);
    QVERIFY(fallback.out != run("run springs/gpu --frames 5 --set device=gpu", {display()}).out);
  }

  void rendersTheViewAndThePage() {
    QCOMPARE(run("render springs/blob --frames 30 --out view.png --size 321x200", {display()}).status, 0);
    QCOMPARE(pngSize("view.png"), QSize(321, 200));
    const QStringList noGl{display(), "QT_XCB_GL_INTEGRATION=none"};
    QCOMPARE(run("render springs/gpu --frames 30 --page --out page.png --size 1366x768", noGl).status, 0);
    QCOMPARE(pngSize("page.png"), QSize(1366, 768));
    QVERIFY(run("render springs/chain --out none.png", noGl).error.contains("OpenGL 3.3"));
  }
};

QTEST_GUILESS_MAIN(CommandTest)
#include "command_test.moc"
