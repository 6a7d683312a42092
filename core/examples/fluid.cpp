// The screensaver: lines that lean with a fluid. It prints what `spindrift run drift/full` does.

#include <spindrift.h>

#include "report.h"

using namespace spindrift;

int main(int count, char** words) {
  const int frames = framesWanted(count, words);

  Drift screen;
  // Settings go here, such as screen.canvas.width = 1920 or screen.prewarm = 0.
  start(screen);

  for (int frame = 0; frame <= frames; ++frame) {
    if (frame > 0) step(screen);
    // To stir it: change(screen, [&] { push(screen, {40, 30}, {5, 0}); });
    // To draw it: with style = screen.streakStyle(), each line of screen.lines.all
    // is the streak screen.streakOf(line, style).
    printRow(frame, drift::observable::height(screen), drift::observable::energy(screen));
  }
}
