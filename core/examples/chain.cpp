// A kick travels along a chain of springs. It prints what `spindrift run springs/chain` does.

#include <spindrift.h>

#include "report.h"

using namespace spindrift;

int main(int count, char** words) {
  const int frames = framesWanted(count, words);

  Springs chain;
  // Settings go here, such as chain.count = 64 or chain.rule.ends = Ends::Ring.
  start(chain);

  for (int frame = 0; frame <= frames; ++frame) {
    if (frame > 0) step(chain);
    // To kick it:  change(chain, [&] { kick(chain, 7, 8.0); });
    // To draw it: chain.chain.height has a number for each point.
    printRow(frame, springs::observable::height(chain), springs::observable::energy(chain));
  }
}
