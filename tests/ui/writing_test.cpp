#include <QClipboard>

#include "app/ui/panes/code/code_view.h"
#include "lessons/course/files/experiment_file.h"
#include "tests/support/gl_main.h"
#include "tests/support/scratch.h"
#include "tests/support/window_driver.h"

using namespace spindrift;

// Writing a phase in Lua, the exercises that ask for one, and taking a lesson away, in the real window.
class WritingTest : public QObject {
  Q_OBJECT

 public:
  explicit WritingTest(Graphics* graphics) : ui_(graphics) {}

 private:
  CodeView* editor() const { return ui_.find<CodeView>("lua"); }
  const OwnCode& running() const { return codeIn(ui_.player().lesson(), ui_.player().state()); }
  void paste(const QString& code) const {
    QApplication::clipboard()->setText(code);
    ui_.click(editor());
    ui_.key(Qt::Key_A, Qt::ControlModifier);
    ui_.key(Qt::Key_V, Qt::ControlModifier);
  }
  bool comesToSay(const QString& words) const {
    return ui_.waitUntil([&] { return ui_.text("luaMessage").contains(words); });
  }
  QString verdictOn(const QString& card, const QString& code) const {
    paste(code);
    ui_.key(Qt::Key_Return, Qt::ControlModifier);
    return ui_.replyOf(card);
  }

  void solve(const Exercise& exercise, const QString& card, const QString& shot) {
    ui_.click(card + ">write");
    QCOMPARE(editor()->toPlainText(), exercise.starter);
    ui_.photograph(shot + "-1");
    QVERIFY(!verdictOn(card, exercise.starter).contains("Right"));
    VERIFY_HOLDS(verdictOn(card, exercise.slips.at(0).code), "Not quite");
    VERIFY_HOLDS(ui_.text("luaMessage"), "first to differ");
    QVERIFY(ui_.player().ghost() != nullptr && running().begin()->second == exercise.slips[0].code);
    ui_.photograph(shot + "-2");
    VERIFY_HOLDS(verdictOn(card, exercise.solution), "Right");
    QCOMPARE(ui_.text(card + ">state"), "✓ SOLVED");
  }

  void runTogether(const Exercise& exercise, const QString& card, const QString& shot) {
    ui_.click(card + ">check");
    QCOMPARE(ui_.text(card + ">state"), "✓ SOLVED");
    for (const Exercise::Part& part : exercise.parts)
      QVERIFY(running().contains(ui_.player().lesson().phases[part.phase].id));
    ui_.goTo(qEnvironmentVariableIsEmpty("SPINDRIFT_SHOTS") ? 30 : 300);
    QVERIFY(!ui_.player().timeline().blowUp());
    ui_.photograph(shot);
  }

  WindowDriver ui_;

 private slots:
  void init() { ui_.openPaused("springs/chain"); }

  void lessonOneOffersNoLua() {
    ui_.openPaused("springs/oscillator");
    QVERIFY(!ui_.shows("editLua"));
    ui_.choose(ui_.find("tools"), {"Write a phase in Lua"});
    VERIFY_HOLDS(editor()->toPlainText(), "acceleration[0] =");
  }

  void theirCodeRunsAndAMistakeChangesNothing() {
    ui_.goTo(20);
    ui_.click("editLua");
    ui_.typeIn(editor(), "for i = 0, count - 1 do\rlocal up = 0.25 * height[i]\racceleration[i] = -up\rend");
    const QString typed =
        "for i = 0, count - 1 do\n  local up = 0.25 * height[i]\n  acceleration[i] = -up\nend";
    QCOMPARE(editor()->toPlainText(), typed);
    QVERIFY(running().empty());
    ui_.click("runLua");
    QVERIFY(comesToSay("is running"));
    QCOMPARE(running().at("accelerate"), typed);
    for (const char* wrong : {"\nacceleration[", "\nacceleration[32] = 0", "\nwhile true do end"}) {
      paste(wrong);
      ui_.click("runLua");
      QVERIFY(comesToSay("Line 2"));
      QCOMPARE(editor()->extraSelections().at(0).cursor.blockNumber(), 1);
      QCOMPARE(running().at("accelerate"), typed);
      ui_.click("startOver");
    }
    ui_.click("showKernel");
    VERIFY_HOLDS(ui_.find<CodeView>("code")->code(), "void accelerate(");
    ui_.click("race");
    ui_.goTo(60);
    QVERIFY(ui_.player().ghost()->timeline()->state().hash() != ui_.player().state().hash());
    ui_.photograph("race");
    ui_.click("inside");
    QVERIFY(ui_.settle());
    const CodeView* shown = ui_.find<CodeView>("code");
    QCOMPARE(shown->code(), typed);
    QVERIFY(shown->values().at(1).source.line == 2 && shown->values()[1].named.front().startsWith("up = "));
    ui_.photograph("inside");
    ui_.goTo(10);
    QVERIFY(running().empty());
  }

  void aLaterFaultStopsTheRunOnItsLine() {
    ui_.click("editLua");
    paste("\nif frame == 9 then acceleration[99] = 1 end");
    ui_.click("runLua");
    QVERIFY(ui_.waitUntil([this] { return ui_.shows("blowUp"); }));
    VERIFY_HOLDS(ui_.text("blowUpReason"), "line 2");
    VERIFY_HOLDS(ui_.text("luaMessage"), "Line 2");
    ui_.photograph("fault");
    ui_.click("useBuiltIn");
    QVERIFY(running().empty() && !ui_.shows("blowUp"));
  }

  void codeInAFileOrFromLastTimeWaitsToBeAsked() {
    const Scratch folder;
    const Lesson& lesson = ui_.player().lesson();
    const Change own{lesson.roles.code, numberOf({{"move", "height[3] = 7"}})};
    ui_.openFile(folder.write("own.spindrift",
                              experimentText({&lesson, {lesson.defaults()}, {{5, own}}, 12}).c_str()));
    QVERIFY(ui_.settle());
    VERIFY_HOLDS(editor()->toPlainText(), "move, from frame 5\nheight[3] = 7");
    ui_.goTo(12);
    QVERIFY(running().empty());
    ui_.photograph("waiting");
    ui_.click("runLua");
    QVERIFY(ui_.settle());
    QVERIFY(ui_.player().frame() == 12 && ui_.player().state().field(0).values[3] == 7);
    ui_.start();
    QVERIFY(running().empty());
    ui_.click("tabs>move");
    ui_.click("editLua");
    QCOMPARE(editor()->toPlainText(), "height[3] = 7");
  }

  void aLessonIsTakenAwayWithItsSliders() {
    const Scratch folder;
    ui_.type("coupling", "0.125");
    QVERIFY(ui_.exportAs({"Take it with you, as C++…"}, folder.filePath("mine")));
    VERIFY_HOLDS(folder.read("mine/main.cpp"), "model.rule.coupling = 0.125;");
  }

  // In the order of the course, so that each chapter's last has the answers to run.
  void everyCodeExerciseIsDoneWronglyAndRightly() {
    int done = 0;
    for (const Lesson* lesson : course()) {
      const Page& page = *builtInPage(*lesson);
      if (std::ranges::none_of(page.exercises, &Exercise::asksForCode)) continue;
      ui_.window->whereabouts().open(lesson);
      for (int i = 0; i < sizeOf(page.exercises); ++i) {
        const Exercise& exercise = page.exercises[i];
        const QString card = QString("exercise%1").arg(i);
        const QString shot = QString("%1-%2").arg(done, 2, 10, QChar('0')).arg(exercise.id.c_str());
        if (exercise.kind == Exercise::Kind::Code) solve(exercise, card, shot);
        if (exercise.kind == Exercise::Kind::Together) runTogether(exercise, card, shot);
        QVERIFY2(!QTest::currentTestFailed(), exercise.id.c_str());
        done += exercise.kind == Exercise::Kind::Code ? 1 : 0;
      }
    }
    QVERIFY(done >= 24);
  }
};

SPINDRIFT_GL_TEST_MAIN(QApplication, WritingTest)
#include "writing_test.moc"
