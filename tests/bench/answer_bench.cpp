// The longest that the window keeps a click waiting, for each lesson with its sliders at their ends.
// An argument narrows it to the lessons whose ids begin so.

#include <QApplication>
#include <cstdio>

#include "app/ui/window/main_window.h"
#include "lessons/chapters/catalog.h"

using namespace spindrift;

namespace {

// Events are looked at between two passes of the loop.
double longestWait(const std::function<void()>& act, double watchedMs) {
  const double start = steadyMs();
  act();
  double longest = 0;
  for (double last = start, passes = 0; last - start < watchedMs || passes < 4; ++passes) {
    QApplication::processEvents();
    longest = std::max(longest, steadyMs() - last);
    last = steadyMs();
  }
  return longest;
}

bool isCount(const Parameter& parameter) {
  return parameter.whole && parameter.choices.empty() && parameter.id != "pick";
}

// Every count at its largest, and then each other parameter at either end or at each of its choices.
std::vector<std::vector<Change>> cornersOf(const Lesson& lesson) {
  std::vector<Change> largest;
  for (int i = 0; i < sizeOf(lesson.parameters); ++i)
    if (isCount(lesson.parameters[i])) largest.push_back({i, lesson.parameters[i].max});
  std::vector<std::vector<Change>> corners{largest};
  for (int i = 0; i < sizeOf(lesson.parameters); ++i) {
    const Parameter& parameter = lesson.parameters[i];
    const double step = parameter.choices.empty() ? parameter.max - parameter.min : 1;
    for (double value = parameter.min; !parameter.formula && value <= parameter.max + step / 2; value += step)
      if (value != (isCount(parameter) ? parameter.max : parameter.initial) && parameter.id != "pick")
        corners.emplace_back(largest).push_back({i, std::min(value, parameter.max)});
  }
  return corners;
}

}  // namespace

int main(int argc, char** argv) try {
  Graphics::prepare();
  const QApplication application(argc, argv);
  const auto graphics = Graphics::create();
  MainWindow window(graphics.get());
  window.resize(1366, 768);
  window.show();
  Player& player = window.player();
  std::puts("lesson                 longest ms  with the counts at their largest, and");
  for (const Lesson* lesson : course()) {
    if (argc > 1 && !lesson->id.starts_with(argv[1])) continue;
    window.whereabouts().open(lesson);
    std::pair<double, std::string> worst;
    // Its shaders are compiled now.
    longestWait([] {}, 100);
    for (const std::vector<Change>& corner : cornersOf(*lesson)) {
      const double wait = longestWait([&] { player.follow({.restarts = true, .changes = corner}); }, 60);
      const std::string what = corner.empty() ? ""
                                              : lesson->parameters[corner.back().parameter].id + '=' +
                                                    QString::number(corner.back().value).toStdString();
      worst = std::max(worst, {wait, what});
    }
    std::printf("%-22s %10.0f  %s\n", lesson->id.c_str(), worst.first, worst.second.c_str());
    std::fflush(stdout);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
