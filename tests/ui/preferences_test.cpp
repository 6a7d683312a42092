#include <QPushButton>

#include "app/ui/kit/theme.h"
#include "lessons/course/input/names.h"
#include "tests/support/gl_main.h"
#include "tests/support/window_driver.h"

using namespace spindrift;

// The window in another language, with large text and on a projector.
class PreferencesTest : public QObject {
  Q_OBJECT

 public:
  explicit PreferencesTest(Graphics* graphics) : ui_(graphics) {}

 private:
  void speakGerman() { ui_.prefer({"Language", "Deutsch (KI-übersetzt)"}); }

  // Words that are cut off, by their own widget or by one that holds it. What scrolls may be cut above and
  // below.
  QStringList clippedWords() const {
    for (int pass = 0; pass < 3; ++pass) QApplication::processEvents();
    QStringList clipped;
    for (const QWidget* widget : ui_.window->findChildren<QWidget*>()) {
      const auto* label = qobject_cast<const QLabel*>(widget);
      const auto* button = qobject_cast<const QPushButton*>(widget);
      const QString words = label != nullptr ? label->text() : button != nullptr ? button->text() : QString();
      if (words.isEmpty() || !widget->isVisible()) continue;
      bool fits = widget->hasHeightForWidth() ? widget->heightForWidth(widget->width()) <= widget->height()
                                              : widget->minimumSizeHint().width() <= widget->width();
      bool scrolls = false;
      for (const QWidget* holder = widget->parentWidget(); holder != nullptr;
           holder = holder->parentWidget()) {
        scrolls = scrolls || qobject_cast<QAbstractScrollArea*>(holder->parentWidget()) != nullptr;
        const QRect place(widget->mapTo(holder, QPoint()), widget->size());
        fits = fits && place.left() >= 0 && place.right() < holder->width() &&
               (scrolls || holder->rect().contains(place));
      }
      if (!fits) clipped << words.left(40);
    }
    if (ui_.window->size() != schoolLaptop) clipped << "the window grew";
    return clipped;
  }

  QStringList clippedInEveryTab() const {
    QStringList clipped = clippedWords();
    for (const char* tab : {"parameterPaneTab", "drawerTab", "plotPaneTab", "textPaneTab"}) {
      if (!ui_.shows(tab)) continue;
      ui_.click(tab);
      clipped += clippedWords();
    }
    return clipped;
  }

  WindowDriver ui_;

 private slots:
  void cleanup() {
    Preferences().store();
    useLanguage(languages().front());
    ui_.start();
  }

  void aChangeOfLanguageKeepsTheRun() {
    ui_.openPaused("springs/chain");
    ui_.type("coupling", "0.25");
    ui_.drag(ui_.find("view"), {0.4, 0.4}, {0.4, 0.3});
    ui_.goTo(77);
    ui_.click("compare");
    const std::uint64_t hash = ui_.player().state().hash();
    speakGerman();
    QCOMPARE(ui_.player().frame(), 77);
    QCOMPARE(ui_.player().state().hash(), hash);
    QVERIFY(ui_.player().ghost() != nullptr);
    QCOMPARE(ui_.find<QAbstractButton>("contents")->text(), "Inhalt");
    QVERIFY(ui_.find<QTextBrowser>("text")->toPlainText().contains("Probier es aus"));
    QVERIFY(ui_.find<QTextBrowser>("text")->toPlainText().contains("Sprachmodell"));
    QCOMPARE(ui_.find<QLineEdit>("coupling>")->text(), "0,25");
    for (const auto& [typed, value] : {std::pair{"0,125", 0.125}, {"0.375", 0.375}}) {
      ui_.type("coupling", typed);
      QCOMPARE(ui_.value("coupling"), value);
    }
    QCOMPARE(Preferences::stored().language, &languageNamed("de"));
    ui_.prefer({"Sprache (Language)", "English"});
    QVERIFY(ui_.find<QTextBrowser>("text")->toPlainText().contains("Try it"));
  }

  void aPageThatIsNotTranslatedSaysSo() {
    speakGerman();
    ui_.window->whereabouts().openPage(builtInPage(lessonNamed("springs/chain"), languages().front()));
    QVERIFY(ui_.find<QTextBrowser>("text")->toPlainText().left(200).contains("noch nicht übersetzt"));
  }

  void textGrowsToTwiceItsSize() {
    ui_.openPaused("springs/chain");
    const auto size = [this] { return ui_.find("play")->fontInfo().pixelSize(); };
    const int usual = size();
    ui_.prefer({"Text size", "200%"});
    QCOMPARE(size(), 2 * usual);
    ui_.pickByClick(8);
    QCOMPARE(ui_.value("pick"), 8.0);
    ui_.key(Qt::Key_0, Qt::ControlModifier);
    QVERIFY(ui_.waitUntil([&] { return size() == usual; }));
  }

  void aProjectorGivesTheViewTheRoom() {
    ui_.openPaused("springs/chain");
    const int usual = ui_.find("view")->width();
    ui_.key(Qt::Key_F5);
    QVERIFY(ui_.waitUntil([&] { return ui_.shows("textPaneTab"); }));
    QVERIFY(ui_.find("view")->width() > usual * 1.2 && theme::textScale() >= 1.5);
    QVERIFY(ui_.shows("coupling") && !ui_.shows("text"));
  }

  void noWordIsCutOff_data() {
    QTest::addColumn<QString>("code");
    QTest::addColumn<int>("percent");
    QTest::addColumn<int>("every");
    QTest::newRow("en") << "en" << 100 << 1;
    QTest::newRow("de") << "de" << 100 << 1;
    QTest::newRow("de-125") << "de" << 125 << 7;
    QTest::newRow("de-150") << "de" << 150 << 6;
    QTest::newRow("de-200") << "de" << 200 << 3;
  }
  void noWordIsCutOff() {
    QFETCH(const QString, code);
    QFETCH(const int, percent);
    QFETCH(const int, every);
    Preferences{.textPercent = percent, .opensPaused = true}.store();
    useLanguage(languageNamed(code));
    ui_.start();
    QStringList clipped;
    const auto look = [&](const QString& place) {
      ui_.photograph(QTest::currentDataTag() + QString('-' + place).replace('/', '-'));
      for (const QString& words : clippedInEveryTab()) clipped << place + ": " + words;
    };
    ui_.window->whereabouts().open(nullptr);
    look("contents");
    for (int i = 0; i < sizeOf(course()); i += every) {
      ui_.window->whereabouts().open(course()[i]);
      look(course()[i]->id.c_str());
    }
    ui_.window->whereabouts().open(&lessonNamed("springs/chain"));
    ui_.key(Qt::Key_G);
    ui_.key(Qt::Key_I);
    QVERIFY(ui_.settle());
    look("inside");
    ui_.key(Qt::Key_I);
    for (const char* tool : {"measure", "table", "spectrum", "sweep", "port"}) {
      ui_.player().follow(ui_.player().page().link(QString("now:lab=") + tool));
      if (ui_.shows("drawerTab")) ui_.click("drawerTab");
      look(tool);
    }
    clipped.removeDuplicates();
    for (const QString& words : clipped) qInfo("%s", qPrintable(words));
    QCOMPARE(clipped.size(), 0);
  }
};

SPINDRIFT_GL_TEST_MAIN(QApplication, PreferencesTest)
#include "preferences_test.moc"
