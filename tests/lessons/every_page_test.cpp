#include <QFile>
#include <QRegularExpression>

#include "lessons/input/events.h"
#include "lessons/input/link.h"
#include "lessons/input/names.h"
#include "lessons/pages/outline.h"
#include "lessons/pages/page_check.h"
#include "lessons/series.h"
#include "lessons/sources.h"
#include "tests/support/each_lesson.h"
#include "tests/support/trial.h"

using namespace spindrift;

// moc cannot read raw strings with unbalanced brackets, so the patterns here are escaped.

// What every lesson says about itself: its text, its code and its controls.
class EveryPageTest : public QObject {
  Q_OBJECT

  static QString prose(QString page) {
    page.remove(QRegularExpression("\\$\\$.+?\\$\\$", QRegularExpression::DotMatchesEverythingOption));
    return page.remove(QRegularExpression("\\]\\([^)]*\\)"));
  }
  static qsizetype wordsIn(const QString& page) {
    return prose(page).split(QRegularExpression("\\s+")).filter(QRegularExpression("\\w")).size();
  }

 private slots:
  void initTestCase_data() { addRowForEachLesson(); }

  void textHasTheHouseShape() {
    const Lesson& lesson = lessonUnderTest();
    const QString page = pageOf(lesson);
    const bool closesChapter = &lesson == &chapterOf(lesson).lessons.back();
    QVERIFY(page.startsWith("# "));
    QVERIFY2(wordsIn(page) >= 250 && wordsIn(page) <= (closesChapter ? 650 : 500),
             qPrintable(QString::number(wordsIn(page))));
    QVERIFY(page.contains("\n## Try it\n") && page.contains("\n## Break it\n"));
    QCOMPARE(page.contains("\n## Recap\n") && page.contains("\n## Further reading\n"), closesChapter);
    QVERIFY(wordsIn(page.left(page.indexOf(QRegularExpression("\\]\\((start|now):")))) <= 90);
    QVERIFY(!prose(page).remove(QRegularExpression("</?su[bp]>")).contains('<'));
  }

  void linksAreValid() {
    const Lesson& lesson = lessonUnderTest();
    const auto page = builtInPage(lesson);
    for (const Fault& fault : staticFaults(*page)) QFAIL(qPrintable(faultText(*page, fault)));
    QVERIFY(std::ranges::count_if(linksIn(page->prose), isSceneLink, &PageLink::url) >= 3);
  }

  void hasAnExerciseThatTheModelDecides() {
    const auto page = builtInPage(lessonUnderTest());
    QVERIFY(!page->exercises.empty());
    for (const Exercise& exercise : page->exercises)
      QVERIFY2(!exercise.reading.quantity.measures().empty(), exercise.id.c_str());
  }

  void equationsAreTypeset() {
    const QStringList files = equationFilesIn(pageOf(lessonUnderTest()));
    QVERIFY(!files.isEmpty());
    for (const QString& file : files) {
      QVERIFY2(QFile::exists(":/" + file), "run scripts/typeset");
      const QString svg = embeddedText(file);
      const double thousandthsOfAnEm =
          QRegularExpression("viewBox=\"\\S+ \\S+ (\\S+)").match(svg).captured(1).toDouble();
      QVERIFY2(thousandthsOfAnEm > 0 && thousandthsOfAnEm <= 22000, qPrintable(file + " is too wide"));
      for (const auto& match : QRegularExpression("ink:(\\w+)").globalMatch(svg))
        QVERIFY(inkNamed(match.captured(1)));
    }
  }

  void snippetsFitThePane() {
    const Lesson& lesson = lessonUnderTest();
    QVERIFY(indexOf(lesson.phases, lesson.newCode) || indexOf(lesson.drawingCode, lesson.newCode));
    for (const auto* listings : {&lesson.phases, &lesson.drawingCode})
      for (const Listing& listing : *listings) {
        QVERIFY(!listing.snippets.empty());
        for (const SnippetName& name : listing.snippets) {
          const QStringList lines = cutSnippet(name).code.split('\n');
          const auto shown = lines.size() - std::ranges::count_if(lines, isProbe);
          QVERIFY2(shown >= 3 && shown <= 28, name.name.c_str());
          for (const QString& line : lines) QVERIFY2(line.size() <= 72, qPrintable(line));
        }
      }
  }

  void controlsAreConsistent() {
    const Lesson& lesson = lessonUnderTest();
    QVERIFY(!lesson.summary.empty() && !lesson.hint.empty() && lesson.whyBlownUp);
    QVERIFY(!lesson.featured.empty() && lesson.featured.size() <= 5);
    for (const std::string& id : lesson.featured) QVERIFY2(indexOf(lesson.parameters, id), id.c_str());
    const QStringList linkWords{"at",   "do",   "preset", "plot",   "skip",  "pause",
                                "play", "code", "ghost",  "inside", "probe", "lab"};
    for (const Parameter& parameter : lesson.parameters) {
      QVERIFY2(!parameter.label.empty() && !parameter.help.empty(), parameter.id.c_str());
      QCOMPARE(parseValue(parameter, valueText(parameter, parameter.initial)), parameter.initial);
      QVERIFY(!linkWords.contains(QString::fromStdString(parameter.id)));
    }
    QVERIFY(!lesson.without.label.empty() && lesson.pickCount && lesson.pickPlace);
    QCOMPARE(changesOf(lesson, lesson.without.settings).empty(), lesson.without.drawnAsBefore);
    for (const Theory& theory : lesson.theories)
      QVERIFY(std::isfinite(TheoryCurve(lesson, theory, lesson.defaults()).atFrame(1)));
    QVERIFY(!lesson.presets.empty());
    for (const Preset& preset : lesson.presets) QVERIFY(!changesOf(lesson, preset.settings).empty());
    QVERIFY(indexOf(lesson.actions, "pointer"));
    QCOMPARE(indexOf(lesson.actions, "leave").has_value(), lesson.pointerUse == PointerUse::Hovers);
    QCOMPARE(indexOf(lesson.parameters, "pick").has_value(), bool(lesson.pickAt));
  }

  void plotsOpenOnHeightAndEnergy() {
    const Lesson& lesson = lessonUnderTest();
    QStringList ids = idsOf(seriesOf(lesson));
    QCOMPARE(ids.removeDuplicates(), 0);
    if (lesson.profile) ids << "profile";
    QCOMPARE(lesson.plots.at(0).series.at(0), "height");
    QCOMPARE(lesson.plots.at(1).series.at(0), "energy");
    QVERIFY(lesson.plots.size() <= 3);
    for (const PlotPlan& plot : lesson.plots)
      for (const std::string& id : plot.series)
        QVERIFY2(ids.contains(QString::fromStdString(id)), id.c_str());
  }
};

QTEST_GUILESS_MAIN(EveryPageTest)
#include "every_page_test.moc"
