// A sheet of liquid metal tears and heals. It prints what `spindrift run metal/highlights` does.

#include <spindrift.h>

#include "report.h"

using namespace spindrift;

int main(int count, char** words) {
  const int frames = framesWanted(count, words);

  metal::Metal sheet;
  // Settings go here, such as sheet.count = 127 or sheet.feel.viscosity = 18.
  start(sheet);

  for (int frame = 0; frame <= frames; ++frame) {
    if (frame > 0) step(sheet);
    // To push it: change(sheet, [&] { sheet.pointer = {{400, 250}, true}; });
    // To draw it: a place is metal where isInside(sheet.balls, place).
    printRow(frame, metal::observable::height(sheet), metal::observable::energy(sheet));
  }
}
