#include <QAccessible>
#include <QSlider>
#include <set>

#include "app/ui/kit/keyboard_focus.h"
#include "app/ui/kit/theme.h"
#include "app/ui/panes/plots/chart.h"
#include "lessons/course/input/names.h"
#include "tests/support/gl_main.h"
#include "tests/support/window_driver.h"

using namespace spindrift;

namespace {

// Both as WCAG 2.1 defines them.
double luminanceOf(const QColor& colour) {
  const auto linear = [](double value) {
    return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
}

double contrastOf(const QColor& one, const QColor& other) {
  const auto [dark, light] = std::minmax({luminanceOf(one), luminanceOf(other)});
  return (light + 0.05) / (dark + 0.05);
}

QString spoken(QWidget* widget, QAccessible::Text which) {
  return QAccessible::queryAccessibleInterface(widget)->text(which);
}

QString pathOf(const QWidget* widget) {
  QStringList names{widget->metaObject()->className()};
  for (; widget != nullptr; widget = widget->parentWidget()) names.prepend(widget->objectName());
  names.removeAll({});
  return names.join('>');
}

}  // namespace

class AccessTest : public QObject {
  Q_OBJECT

 public:
  explicit AccessTest(Graphics* graphics) : ui_(graphics) {}

 private:
  bool tabTo(const QWidget* wanted) {
    for (int presses = 0; presses < 200 && !wanted->hasFocus(); ++presses) ui_.key(Qt::Key_Tab);
    QApplication::processEvents();
    const QWidget* ring = ui_.find("focusRing");
    return wanted->hasFocus() &&
           ring->geometry().intersects({wanted->mapTo(ui_.window.get(), QPoint()), wanted->size()});
  }

  // Those that Tab passes over, or that a screen reader has no word for.
  QStringList faultyControls() const {
    QApplication::processEvents();
    const std::vector<QWidget*> stops = tabStopsIn(*ui_.window);
    QStringList faults;
    for (QWidget* widget : ui_.window->findChildren<QWidget*>()) {
      if (!widget->isVisible() || !widget->isEnabled() || widget->window() != ui_.window.get()) continue;
      const bool isStop = std::ranges::count(stops, widget) > 0;
      // The dots in the top bar only do what Page Up and Page Down do.
      const bool isControl = widget->inherits("QPushButton") || widget->inherits("QToolButton") ||
                             widget->inherits("QSlider") || widget->inherits("QLineEdit") ||
                             widget->inherits("QComboBox");
      if (isControl && !isStop) faults << "no stop: " + pathOf(widget);
      // Qt gives a list's value as its name.
      const QString name =
          widget->inherits("QComboBox") ? widget->accessibleName() : spoken(widget, QAccessible::Name);
      if (isStop && std::ranges::none_of(name, [](QChar one) { return one.isLetterOrNumber(); }))
        faults << "no name: " + pathOf(widget);
    }
    return faults;
  }

  WindowDriver ui_;

 private slots:
  void aLessonCanBeTakenByKeyboardAlone() {
    QVERIFY(tabTo(ui_.find("springs/friction")));
    ui_.key(Qt::Key_Return);
    QCOMPARE(ui_.window->lesson(), &lessonNamed("springs/friction"));
    ui_.key(Qt::Key_Space);
    QVERIFY(!ui_.player().clock().playing());

    QVERIFY(tabTo(ui_.find<QSlider>("parameterPane>friction>")));
    ui_.key(Qt::Key_Right);
    QVERIFY(ui_.value("friction") > 0.03);
    ui_.photograph("focus");

    QVERIFY(tabTo(ui_.find("text")));
    ui_.key(Qt::Key_Tab);
    ui_.key(Qt::Key_Return);
    QCOMPARE(ui_.player().clock().rate(), 0.25);

    QVERIFY(tabTo(ui_.find("exercise0>choice2")));
    ui_.key(Qt::Key_Return);
    QVERIFY(ui_.waitUntil([&] { return ui_.answerTo("resting-place").solved; }));
    ui_.key(Qt::Key_PageDown);
    QCOMPARE(ui_.window->lesson(), &lessonNamed("springs/pair"));
  }

  void keysKickAndPick() {
    ui_.openPaused("springs/chain");
    QVERIFY(tabTo(ui_.find("view")));
    for (int presses = 0; presses < 10; ++presses) ui_.key(Qt::Key_Left);
    ui_.key(Qt::Key_Return, Qt::ShiftModifier);
    // Ten steps of 12 pixels from the middle, on a chain that fills 87% of the view.
    QCOMPARE(ui_.value("pick"), std::round(31 * (0.5 - 120 / (0.87 * ui_.find("view")->width()))));
    QVERIFY(ui_.player().timeline().events().empty());
    const double energy = ui_.observed("energy");
    for (int presses = 0; presses < 4; ++presses) ui_.key(Qt::Key_Up);
    ui_.photograph("pointer");
    ui_.key(Qt::Key_Return);
    ui_.goTo(2);
    QVERIFY(ui_.observed("energy") > energy + 1);
  }

  void keysReadAndSeekInAPlot() {
    ui_.openPaused("springs/oscillator");
    ui_.goTo(100);
    auto* chart = ui_.find<Chart>("chart");
    QVERIFY(ui_.waitUntil([&] { return chart->data().keys.size() == 101; }) && tabTo(chart));
    ui_.key(Qt::Key_Left, Qt::ShiftModifier);
    QVERIFY(spoken(chart, QAccessible::Description).startsWith("frame 90:"));
    ui_.key(Qt::Key_Return);
    QVERIFY(ui_.settle());
    QCOMPARE(ui_.player().frame(), 90);
  }

  void theViewAndThePlotsAreSummedUp() {
    ui_.openPaused("springs/friction");
    ui_.type("parameterPane>friction", "0.01");
    ui_.goTo(400);
    auto* chart = ui_.find<Chart>("chart");
    QVERIFY(ui_.waitUntil([&] { return chart->data().keys.size() == 401; }));
    // 2π/√k is 99.3 frames.
    const QString plot = spoken(chart, QAccessible::Description);
    QVERIFY2(plot.contains(QRegularExpression(R"(period of about 99\.\d, and dies down)")), qPrintable(plot));
    const QString view = spoken(ui_.find("view"), QAccessible::Description);
    QVERIFY2(view.contains("Paused at frame 400.") && view.contains(ui_.player().lesson().summary.text()),
             qPrintable(view));
  }

  void everyControlHasANameAndAStop() {
    ui_.window->whereabouts().open(nullptr);
    QStringList faults = faultyControls();
    for (const Lesson* lesson : course()) {
      ui_.window->whereabouts().open(lesson);
      ui_.player().clock().setPlaying(false);
      if (ui_.shows("more")) ui_.click("more");
      faults += faultyControls();
      for (const Chart* chart : ui_.find("plotPane")->findChildren<Chart*>()) {
        std::set<QList<qreal>> patterns;
        for (const Curve& curve : chart->data().curves)
          if (!patterns.insert(curve.pen.dashPattern()).second) faults << "only colour tells " + curve.label;
      }
    }
    ui_.openPaused("springs/chain");
    ui_.key(Qt::Key_I);
    faults += faultyControls();
    ui_.click("lab");
    for (const char* tool : {"measureTab", "tableTab", "spectrumTab", "sweepTab", "portTab"}) {
      ui_.click(tool);
      faults += faultyControls();
    }
    faults.removeDuplicates();
    QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
  }

  void pagesCanOpenPaused() {
    ui_.openPaused("springs/oscillator");
    ui_.prefer({"Open pages paused"});
    ui_.start();
    ui_.key(Qt::Key_PageDown);
    QVERIFY(ui_.settle() && !ui_.player().clock().playing());
    ui_.prefer({"Open pages paused"});
    ui_.key(Qt::Key_PageDown);
    QVERIFY(ui_.player().clock().playing());
  }

  // Level AA: 4.5 for text, and 3 for the edge of a control.
  void bothThemesHaveContrast() {
    using theme::Surface;
    QCOMPARE(contrastOf(Qt::white, Qt::black), 21.0);
    for (const Shade shade : {Shade::Light, Shade::Dark}) {
      theme::apply({.shade = shade});
      std::vector<QColor> words{theme::colour(Surface::Body), theme::colour(Surface::Accent),
                                theme::colour(Surface::AccentHover), theme::colour(Surface::Alarm)};
      for (int ink = 0; ink <= static_cast<int>(Ink::Divergence); ++ink)
        if (Ink{ink} != Ink::Faint) words.push_back(theme::colour(Ink{ink}));
      for (const Surface ground : {Surface::Window, Surface::Card, Surface::Raised}) {
        for (const QColor& colour : words)
          QVERIFY2(contrastOf(colour, theme::colour(ground)) >= 4.5, qPrintable(colour.name()));
        QVERIFY(contrastOf(theme::colour(Surface::Outline), theme::colour(ground)) >= 3);
      }
      for (const Surface ground : {Surface::Accent, Surface::AccentHover})
        QVERIFY(contrastOf(theme::colour(Surface::OnAccent), theme::colour(ground)) >= 4.5);
    }
  }
};

SPINDRIFT_GL_TEST_MAIN(QApplication, AccessTest)
#include "access_test.moc"
