// Plays each lesson's real page at 1440 × 900 and prints the frames that it showed and stepped a second.
// Usage: page_bench [ID-PREFIX]

#include <QApplication>
#include <cstdio>

#include "app/ui/main_window.h"
#include "app/ui/view/scene_view.h"
#include "lessons/catalog.h"

using namespace spindrift;

namespace {

void spin(int milliseconds) {
  QEventLoop loop;
  QTimer::singleShot(milliseconds, Qt::PreciseTimer, &loop, &QEventLoop::quit);
  loop.exec();
}

}  // namespace

int main(int argc, char** argv) {
  constexpr int seconds = 3;
  Graphics::prepare();
  const QApplication application(argc, argv);
  const auto graphics = Graphics::create();
  MainWindow window(graphics.get());
  window.resize(1440, 900);
  window.open(course().front());
  window.show();
  int shown = 0;
  QObject::connect(window.findChild<QWidget*>("viewPane")->findChild<SceneView*>(), &SceneView::painted,
                   [&] { ++shown; });

  std::puts("lesson                 open ms  shown/s  steps/s");
  for (const Lesson* lesson : course()) {
    if (!QString::fromStdString(lesson->id).startsWith(QApplication::arguments().value(1))) continue;
    QElapsedTimer opening;
    opening.start();
    window.open(lesson);
    window.repaint();
    const qint64 openMs = opening.elapsed();
    // Until the plots are full and the next lesson's pre-warming is over, as they are for most of a visit.
    while (window.player().busy()) spin(20);
    window.player().seek(window.player().frame() + 480);
    while (window.player().busy()) spin(20);
    spin(lessonAfter(*lesson) != nullptr && lessonAfter(*lesson)->warmUpFrames ? 3000 : 200);
    shown = 0;
    const Frame first = window.player().frame();
    spin(1000 * seconds);
    std::printf("%-22s %7lld %8d %8d\n", lesson->id.c_str(), openMs, shown / seconds,
                (window.player().frame() - first) / seconds);
    std::fflush(stdout);
  }
}
