#include <QStringEncoder>

#include "lessons/course/files/experiment_file.h"
#include "lessons/course/files/progress_store.h"
#include "tests/support/scratch.h"
#include "tests/support/start_run.h"
#include "tests/support/trial.h"

using namespace spindrift;

// Experiments, and stored progress.
class FilesTest : public QObject {
  Q_OBJECT

  static QString sample() { return contents(SPINDRIFT_SOURCE "/tests/data/format-1.spindrift"); }

 private slots:
  // The samples must never be changed: they stand for what users have saved.
  void aFormatOneExperimentOpensWhole() {
    const Experiment run = readExperiment(SPINDRIFT_SOURCE "/tests/data/format-1.spindrift");
    QCOMPARE(run.frames, 120);
    QCOMPARE(run.origin.seed, 7U);
    auto start = startRun(*run.lesson, run.origin.values, run.origin.seed);
    applyLoads(*start, run.origin.loads);
    Timeline timeline(std::move(start));
    timeline.record(run.events);
    timeline.seek(run.frames);
    Trial same("springs/pair",
               "coupling=0.01&do=10:kick:1,2.5&at=40:friction=0&do=60:pointer:100,30,1&at=90:rule=-k*h^3/"
               "100+c*(l+r-2*h)",
               nullptr, {{"height", {1, 2, {12.5, -3}}}});
    QCOMPARE(timeline.state().hash(), same.state(120).hash());
    QCOMPARE(timeline.state().observe(0), same.field(120, "height").values[1]);
  }

  void aFormatTwoExperimentBringsItsWork() {
    const Experiment run = readExperiment(SPINDRIFT_SOURCE "/tests/data/format-2.spindrift");
    QVERIFY(run.lesson->id == "waves/resonance" && run.frames == 13);
    QCOMPARE(run.work->drafts.at("sweep/varied"), "frequency");
    QCOMPARE(run.work->sweep.rows.size(), 9U);
    QCOMPARE(run.work->sweep.rows[3].y, 75.01391281954919);
  }

  void aFormatThreeExperimentRunsItsCode() {
    const Experiment run = readExperiment(SPINDRIFT_SOURCE "/tests/data/format-3.spindrift");
    QCOMPARE(codeOverTime(run).size(), 1U);
    Timeline timeline(startRun(*run.lesson, run.origin.values, run.origin.seed));
    timeline.record(run.events);
    timeline.seek(run.frames);
    VERIFY_NEAR(timeline.state().observe(0), 36.5625196, 1e-6);
  }

  void anExperimentReadsAsPeopleSendIt() {
    const std::string clean = experimentText(parseExperiment(sample()));
    const Scratch folder;
    const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(sample());
    for (const QByteArray& bytes :
         {utf16, QByteArray("\xef\xbb\xbf" + sample().replace("\n", "\r\n\r\n").toUtf8()),
          QByteArray("Look at this:\n```\n" + sample().toUtf8() + "```\nBye"),
          sample().replace("\"lesson\"", "“Lesson”").replace("friction", "FRICTION").toUtf8(),
          sample().replace("-3", "–3").replace(": ", "\u202f:\u00a0").replace("\"seed\"", "«seed»").toUtf8(),
          sample().replace("12.5", "\"12,5\"").toUtf8(),
          sample().replace("0.01", "\"0,01\"").replace("\"off\"", "false").toUtf8()})
      QCOMPARE(experimentText(readExperiment(folder.write("a.spindrift", bytes))), clean);
  }

  void aFaultyExperimentNamesTheCause_data() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("cause");
    const auto row = [](const char* from, const char* to, const char* cause) {
      QTest::newRow(cause) << sample().replace(from, to) << cause;
    };
    row("\"format\": 1", "\"format\": 99, \"ghosts\": []", "newer version");
    row("\"format\": 1,", "", "format is missing");
    row("springs/pair", "springs/pear", "the nearest is 'springs/pair'");
    row("0.01", "9", "coupling runs from 0 to 2.4");
    row("0.01", "0,01", "line 13");
    row("0.01", "1,5", "numbers need a decimal point");
    row("\"events\"", "\"event\"", "the nearest is 'events'");
    row("[1, 2.5]", "[2, 2.5]", "from 0 to 1");
    row("[1, 2.5]", "[1]", "event 1: ");
    row("\"frame\": 40", "\"frame\": -4", "event 2: frame");
    row("12.5, -3", "12.5", "1x1, but the field is 1x2");
    row("\"height\"", "\"Height\": [[1, 2]], \"height\"", "height is given twice");
    row("120", "1e12", "from 0 to 100000000");
    row("h^3", "h^", "rule");
    QTest::newRow("cut") << sample().left(300) << "cut short";
    QTest::newRow("empty") << "" << "empty";
    QTest::newRow("deep") << "{\"a\":" + QString(100000, '[') << "damaged";
  }
  void aFaultyExperimentNamesTheCause() {
    QFETCH(const QString, text);
    QFETCH(const QString, cause);
    VERIFY_HOLDS(refusal([&] { parseExperiment(text); }), cause);
  }

  void formatOneProgressOpensWholeAndIsKept() {
    const Scratch folder;
    folder.write("progress.json", contents(SPINDRIFT_SOURCE "/tests/data/progress-1.json"));
    ProgressStore(folder.path()).update([](StoredProgress&) {});
    const ProgressStore store(folder.path());
    const auto& [parameters, work, digest, lesson, title, read] = store.stored().pages.at("springs/chain");
    QVERIFY(store.stored().place == "springs/chain" && store.stored().name == "A. Learner" &&
            store.stored().recent.size() == 1);
    QCOMPARE(parameters.at("ends"), "ring");
    QVERIFY(!read && store.stored().lastLesson == "springs/chain");
    const Answer& answer = work.answers.at("first");
    QVERIFY(answer.solved && answer.shown && answer.attempts.back().given == "twice as fast");
    QVERIFY(work.tables.shown.law == Law::Power && work.tables.shown.rows[0].y == 0.2 &&
            std::isnan(work.tables.shown.rows[1].y));
  }

  void formatTwoProgressOpensWholeAndIsKept() {
    const Scratch folder;
    folder.write("progress.json", contents(SPINDRIFT_SOURCE "/tests/data/progress-2.json"));
    ProgressStore(folder.path()).update([](StoredProgress&) {});
    const ProgressStore store(folder.path());
    QVERIFY(store.stored().name == "Ada Lovelace" && store.stored().recent.size() == 2);
    QCOMPARE(store.stored().pages.at("springs/chain").parameters.at("coupling"), "0.3");
    const auto& page = store.stored().pages.at("/home/ada/waves.zip/1-resonance.md");
    QVERIFY(page.digest == "2e069fe92f848c72" && page.work.answers.at("stiffness").solved);
    QCOMPARE(page.work.sweep.rows.size(), 9U);
  }

  void aDamagedStoreIsSetAsideAndANewerOneLeftAlone() {
    const Scratch folder;
    int number = 0;
    for (const char* damage : {"{\"format\": 1, \"pla", "", "{\"format\": 1, \"pages\": [3]}"}) {
      folder.write("progress.json", damage);
      ProgressStore store(folder.path());
      store.update([](StoredProgress& progress) { progress.place = "here"; });
      VERIFY_HOLDS(store.takeNotice(), "set aside");
      QCOMPARE(folder.read(QString("progress-damaged-%1.json").arg(++number)), damage);
      QCOMPARE(ProgressStore(folder.path()).stored().place, "here");
    }
    folder.write("progress.json", "{\"format\": 3}");
    ProgressStore store(folder.path());
    store.update([](StoredProgress& progress) { progress.place = "here"; });
    VERIFY_HOLDS(store.takeNotice(), "newer");
    QCOMPARE(folder.read("progress.json"), "{\"format\": 3}");
  }

  void twoCopiesKeepEachOthersPages() {
    const Scratch folder;
    ProgressStore one(folder.path());
    ProgressStore other(folder.path());
    one.update([](StoredProgress& progress) { progress.pages["a"].parameters["k"] = "1"; });
    other.update([](StoredProgress& progress) { progress.pages["b"].parameters["k"] = "2"; });
    QCOMPARE(ProgressStore(folder.path()).stored().pages.size(), 2U);
  }

  void aStoreThatCannotBeWrittenSaysSoOnceAndKeepsGoing() {
    const Scratch folder;
    ProgressStore store(folder.write("a file", "") + "/below");
    store.update([](StoredProgress& progress) { progress.place = "here"; });
    VERIFY_HOLDS(store.takeNotice(), "not being stored");
    store.update([](StoredProgress& progress) { progress.name = "me"; });
    QVERIFY(store.takeNotice().isEmpty() && store.stored().place == "here");
  }
};

QTEST_GUILESS_MAIN(FilesTest)
#include "files_test.moc"
