// Rain falls on a pool. It prints what `spindrift run pool/rain` does.

#include <spindrift.h>

#include "report.h"

using namespace spindrift;

int main(int count, char** words) {
  const int frames = framesWanted(count, words);

  pool::Pool water;
  // Settings go here, such as water.columns = 64 or water.rain.rate = 0.2.
  start(water);

  for (int frame = 0; frame <= frames; ++frame) {
    if (frame > 0) step(water);
    // To poke it: change(water, [&] { poke(water, {40, 30}, 0.5); });
    // To draw it: water.sheet.height has a number for each point, row after row.
    printRow(frame, pool::observable::height(water), pool::observable::energy(water));
  }
}
