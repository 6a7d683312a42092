// Particles slosh in a bowl, and carry a boat. It prints what `spindrift run particles/harbour`
// does.

#include <spindrift.h>

#include "report.h"

using namespace spindrift;

int main(int count, char** words) {
  const int frames = framesWanted(count, words);

  particles::Water water;
  // Settings go here, such as water.count = 1000 or water.swell = 0.1F.
  start(water);

  for (int frame = 0; frame <= frames; ++frame) {
    if (frame > 0) step(water);
    // To stir it: change(water, [&] { water.pointer = {{0.1F, -0.2F}, true}; });
    // To draw it: a place is water where water.field().wet(place).
    printRow(frame, particles::observable::height(water), particles::observable::energy(water));
  }
}
