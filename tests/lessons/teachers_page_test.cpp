#include "lessons/catalog.h"
#include "lessons/page_markup.h"
#include "lessons/pages/glossary.h"
#include "lessons/pages/page_check.h"
#include "lessons/sources.h"
#include "tests/support/scratch.h"
#include "tests/support/trial.h"

using namespace spindrift;

class TeachersPageTest : public QObject {
  Q_OBJECT

  // The body begins on line 4.
  QString faultsOf(const QByteArray& body) const {
    const std::array pages{
        readPage(folder_.write("class/lab.md", "---\nlesson: springs/friction\n---\n" + body))};
    const std::vector<PageReport> reports = checkPages(pages);
    QStringList faults;
    for (const Fault& fault : reports.front().faults)
      faults << QString("%1: %2").arg(fault.line).arg(fault.message);
    return faults.join('\n');
  }
  static QByteArray exercise(const QByteArray& lines) {
    return "```exercise\nid: a\nquestion: ?\nhint: .\nexplain: .\n" + lines + "\n```\n";
  }

  Scratch folder_;

 private slots:
  void readsAsPeopleTypeIt() {
    const auto page = readPage(
        folder_.write("lab.md",
                      "\xef\xbb\xbf# My lab\r\n\r\n--- \r\nLesson: Springs/Chain\r\n\r\nSET: Coupling = 0,2; "
                      "ends=Ring, count=8\r\n"
                      "lock: count;ends\r\nhide: [friction]\r\n---\r\n```Exercise\r\nID: a\r\nKind: Write\r\n"
                      "Question: Why,\r\nand how?\r\n```\r\n"));
    QVERIFY2(page->faults.empty(), qPrintable(page->faults.empty() ? "" : page->faults.front().message));
    QCOMPARE(page->defaults(), valuesOf(Trial("springs/chain", "coupling=0.2&ends=ring&count=8").state(0)));
    QCOMPARE(page->title, "My lab");
    QCOMPARE(page->locked.size(), 3U);
    QCOMPARE(page->featured.size(), 4U);
    QCOMPARE(page->exercises.at(0).question, "Why, and how?");
  }

  void readsAsAWordProcessorSavesIt() {
    // Windows-1252, with curled quotes, dashes and no-break spaces.
    const auto page = readPage(folder_.write(
        "word.md",
        "\x97-\xa0\r\nlesson\xa0: \x93springs/chain\x94\r\nset\xa0: start_kick\xa0= \x96"
        "2\xa0;\xa0"
        "count=8\r\n"
        "lock: count\xa0"
        "ends\r\n-\x97\r\n#\xa0L\x92onde\r\n<!\x97 it is 42 \x97>\r\n[a](start:count=4 \x93"
        "four\x94)\r\n"
        "```exercise\xa0\r\nid: a\r\nkind\xa0: write\r\nquestion\xa0: Pourquoi\xa0?\r\n```\xa0\r\n"));
    QVERIFY(staticFaults(*page).empty());
    QCOMPARE(page->defaults(), valuesOf(Trial("springs/chain", "start_kick=-2&count=8").state(0)));
    QCOMPARE(page->title, QString("L’onde"));
    QCOMPARE(page->locked.size(), 2U);
    QCOMPARE(page->exercises.at(0).question, QString("Pourquoi\u00a0?"));
    QVERIFY(!page->prose.contains("42"));
  }

  void faultsAreReportedByLine_data() {
    QTest::addColumn<QByteArray>("body");
    QTest::addColumn<QString>("fault");
    const auto row = [](const QByteArray& body, const char* fault) { QTest::newRow(fault) << body << fault; };
    row("\n[a\nlink](start:friction=9)", "6: friction runs from");
    row("[a](start:friction=0.1 &elasticity=0)", "4: a link's address may hold no space");
    row("[a](lesson:springs/chian)", "4: unknown lesson");
    row("[a](file:///etc/hostname)", "4: 'file:///etc/hostname' is no kind of link");
    row("![a](missing.png)", "4: there is no file");
    row("```exercise\nid: a", "4: this block is never closed");
    row(exercise("kind: goal\nsetpu: friction=0"), "10: unknown key 'setpu'; the nearest is 'setup'");
    row(exercise("kind: write\nhnit: look"), "10: unknown key 'hnit'; the nearest is 'hint'");
    row("\n<!-- it is 42 →", "5: this comment is never closed");
    row(exercise("kind: measure\nmeasure: max:hight"), "10: unknown observable");
    row(exercise("kind: measure\nmeasure: period:lost"), "so there is no answer");
    row(exercise("kind: predict\nmeasure: max:height\nchoice: a | x > 1\nchoice: b | x > 2"),
        "2 choices are right");
    row(exercise("kind: goal\nmeasure: max:height\nvary: friction\ngoal: x < 5\nsolution: friction=0.1"),
        "misses the goal");
    row(exercise("kind: goal\nmeasure: max:height\nvary: friction\ngoal: x > 5\nsolution: friction=0.1"),
        "met before anything is changed");
    row("It takes 50 frames.\n\n```quote\nsays: 50 frames\nmeasure: period:height\n```",
        "6: the page says '50 frames', but 101.");
  }
  void faultsAreReportedByLine() {
    QFETCH(const QByteArray, body);
    QFETCH(const QString, fault);
    VERIFY_HOLDS(faultsOf(body), fault);
  }

  void aPageReadsNothingOutsideItsFolder() {
    const QString secret = folder_.write("secret.png", "x");
    folder_.write("class-2/near.png", "x");
    folder_.write("class/pictures/a b.png", "x");
    QVERIFY(QFile::link(secret, folder_.filePath("class/link.png")));
    QCOMPARE(faultsOf("![a](pictures/a%20b.png) `[not a link](nowhere)`"), "");
    for (const QString& name : {QString("../secret.png"), QString("..%2Fsecret.png"), secret,
                                QString("link.png"), QString("../class-2/near.png"), "file://" + secret})
      VERIFY_HOLDS(faultsOf("![a](" + name.toUtf8() + ")"), "outside the page's own folder");
  }

  void strayMarkupStaysText() {
    QCOMPARE(forDisplay("vector<int> a<sub>1</sub> <img src=x> `a<b`"),
             "vector&lt;int> a<sub>1</sub> &lt;img src=x> `a<b`");
    VERIFY_HOLDS(forDisplay("$$v = \\sqrt{c} \\cdot t^2$$"), "√c · t<sup>2</sup>");
    VERIFY_HOLDS(forDisplay(R"($$T = 2\pi\sqrt{\frac{m}{k}}$$)"), "2π√(m/k)");
    VERIFY_HOLDS(forDisplay(R"($$\frac{a+b}{2c}x^{2}$$)"), "((a+b)/(2c))x<sup>2</sup>");
    const auto faultsOf = [](const QString& text) {
      return staticFaults(parsePage("---\nlesson: springs/chain\n---\n" + text, nullptr, {}));
    };
    for (const char* slip : {"$$\\oint x$$", "so $v=\\sqrt{c}$", "```excercise\nhint: look\n```"}) {
      QCOMPARE(sizeOf(faultsOf(slip)), 1);
      QCOMPARE(faultsOf(slip).front().line, 4);
    }
    QVERIFY(faultsOf("It costs $5, or $6. `$a_b$` $$a \\le b$$").empty());
    QVERIFY(!parsePage("<!-- it is 42 -->", nullptr, {}).prose.contains("42"));
  }

  void aPagePastItsLimitIsRefused() {
    VERIFY_HOLDS(refusal([&] { readPage(folder_.write("big.md", QByteArray(largestPage + 1, 'a'))); }),
                 "limit of 1 MiB");
    VERIFY_HOLDS(faultsOf(exercise("kind: write").repeated(mostExercises + 1)), "at most 200");
  }

  void everyTermIsUsedOnThePageThatItNames() {
    QVERIFY(glossary().size() >= 60);
    for (const GlossaryEntry& entry : glossary())
      QVERIFY2(plainWords(localText(QString::fromStdString(entry.lesson->id) + ".md").text)
                       .contains(entry.pattern) &&
                   !entry.meaning.isEmpty(),
               qPrintable(entry.names.front()));
  }

  void searchPutsTheLessonThatIsAboutItFirst() {
    QCOMPARE(search("Advection").front().lesson, &lessonNamed("drift/advection"));
    QCOMPARE(search("bezier").front().lesson, &lessonNamed("springs/curves"));
    QVERIFY(std::ranges::any_of(search("gauss seidel"), &SearchHit::isTerm));
    QVERIFY(search("advection xylophone").empty() && search("(*").empty());
  }
};

QTEST_GUILESS_MAIN(TeachersPageTest)
#include "teachers_page_test.moc"
