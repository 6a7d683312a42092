#include <QImage>
#include <QTest>

#include "tests/support/program_runner.h"

using namespace spindrift;

// What the commands write, and what they leave alone.
class OutputsTest : public QObject, ProgramRunner {
  Q_OBJECT

  // An environment in which ffmpeg is this script.
  QStringList withFfmpeg(const QByteArray& script) const {
    QFile::setPermissions(
        folder_.write("bin/ffmpeg", "#!/bin/sh\nfor last; do :; done; out=${last#file:}\n" + script),
        QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return {display(), "PATH=" + folder_.filePath("bin") + ":/usr/bin:/bin"};
  }

 private slots:
  void noInputIsReplacedBySomethingElse() {
    QCOMPARE(run("run springs/pair --frames 1 --save own.spindrift --dump height=h.csv").status, 0);
    folder_.write("r.html", R"(<p>Answers</p><script type="application/json" id="experiment">)" +
                                folder_.read("own.spindrift") + "</script>");
    folder_.write("report", folder_.read("r.html"));
    folder_.write("lab.md", "---\nlesson: springs/pair\n---\n");
    QVERIFY(QFile::link("own.spindrift", folder_.filePath("link")));
    const auto all = [this] {
      QByteArrayList files;
      for (const char* name : {"own.spindrift", "r.html", "report", "lab.md", "h.csv", "new"})
        files << folder_.read(name);
      return files;
    };
    const QByteArrayList before = all();
    for (const char* command :
         {"run own.spindrift --dump height=own.spindrift", "run own.spindrift --dump height=./link",
          "run r.html --save r.html", "run report --save report", "run lab.md --save lab.md",
          "run springs/pair --save lab.md", "run springs/pair --load height=h.csv --dump speed=h.csv",
          "run springs/pair --load height=h.csv --save h.csv",
          "compare springs/pair --expect height=h.csv --dump height=h.csv",
          "run springs/pair --dump height=new --dump speed=new",
          "run springs/pair --save new --dump speed=new"}) {
      QVERIFY2(run(command).status == 2, command);
      QCOMPARE(all(), before);
    }
  }

  void aFileMayBeBroughtUpToDate() {
    QCOMPARE(run("run springs/pair --frames 5 --save a.spindrift --dump height=a.csv").status, 0);
    const QByteArray heights = folder_.read("a.csv");
    QCOMPARE(
        run("run a.spindrift --frames 7 --save a.spindrift --load height=a.csv --dump height=a.csv").status,
        0);
    QVERIFY(folder_.read("a.spindrift").contains("\"frames\": 7") && folder_.read("a.csv") != heights);
    QCOMPARE(run("run springs/pair --frames 1 --dump height=/dev/null --dump speed=/dev/null").status, 0);
  }

  void twoDashesEndTheOptions() {
    QCOMPARE(run("run springs/pair --frames 2 --save=-odd.spindrift").status, 0);
    QCOMPARE(run("run --every 2 -- -odd.spindrift").lines().size(), 3);
    VERIFY_HOLDS(run("run -- --help").error, "unknown lesson");
  }

  void anFfmpegThatFailsInAnyWayLeavesTheOldVideo() {
    const std::vector<std::pair<QByteArray, const char*>> failures{
        {"cat >/dev/null", "without writing a whole video"},
        {"cat >/dev/null; printf 'GIF89a and then' >\"$out\"", "without writing a whole video"},
        {"echo \"Unknown encoder 'libx264'\" >&2; exit 1", "lacks libx264"}};
    for (const auto& [script, message] : failures)
      for (const QString name : {"old.mp4", "old.gif"}) {
        folder_.write(name, "old");
        const Result result =
            run("render springs/pair --frames 3 --size 64x40 --out " + name, withFfmpeg(script));
        QCOMPARE(result.status, 1);
        VERIFY_HOLDS(result.error, message);
        QCOMPARE(folder_.read(name), "old");
      }
  }

  void anMp4IsH264WithItsColoursNamed() {
    QCOMPARE(run("render springs/pair --frames 3 --size 64x40 --out a.mp4",
                 {display(), "PATH=" + qEnvironmentVariable("PATH")})
                 .status,
             0);
    QProcess probe;
    probe.start("ffprobe", {"-v", "error", "-show_streams", folder_.filePath("a.mp4")});
    QVERIFY(probe.waitForFinished());
    const QString said = probe.readAll();
    for (const char* part :
         {"codec_name=h264", "color_space=bt709", "color_primaries=bt709", "color_range=tv"})
      VERIFY_HOLDS(said, part);
  }

  void aVideoThatIsTerminatedLeavesNothing() {
    const Scratch temporary;
    const QStringList environment = withFfmpeg("head -c 100000 >\"$out\"; kill -TERM $PPID; exec sleep 60")
                                    << "TMPDIR=" + temporary.path();
    QCOMPARE(run("render springs/pair --frames 9000 --out gone.mp4", environment).status, -1);
    QCOMPARE(QDir(temporary.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
             QStringList());
    QVERIFY(!QFile::exists(folder_.filePath("gone.mp4")));
  }

  void checkDecodesEveryPicture() {
    QImage large(8000, 6000, QImage::Format_Grayscale8);
    large.fill(Qt::gray);
    QVERIFY(large.save(folder_.filePath("large.png")) &&
            large.scaled(300, 200).save(folder_.filePath("small.jpg")));
    folder_.write("cut.png", folder_.read("large.png").left(2000));
    folder_.write("text.png", "words");
    folder_.write("lab.md",
                  "---\nlesson: springs/pair\n---\n![a](large.png) "
                  "![b](small.jpg)\n\n![c](cut.png)\n\n![d](text.png)\n");
    const Result result = run("check lab.md");
    for (const char* part :
         {"2 faults", "lab.md:6: the picture 'cut.png' cannot be shown", "lab.md:8: the picture 'text.png'"})
      VERIFY_HOLDS(result.error, part);
  }
};

QTEST_GUILESS_MAIN(OutputsTest)
#include "outputs_test.moc"
