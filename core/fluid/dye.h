#pragma once

#include "core/fluid/fluid.h"
#include "core/math/trace.h"

namespace spindrift {

// A number in each cell, from 0 (clear) to 1, that the flow carries.
struct Dye {
  Grid amount;
  Grid previous;  // before the latest step
  Grid forward;   // after it, but not yet corrected
  // What was put in, less what has faded.
  double expected = 0;

  bool present() const { return amount.count() > 0; }
};

enum class DyePattern { Stripes, Chequers, Blob, SlottedDisc, Clear };

Dye patterned(DyePattern pattern, int columns, int rows);
// Keeps the picture on the new grid, and starts the ledger afresh.
void resize(Dye& dye, int columns, int rows);

double totalOf(const Grid& grid);
// The standard deviation over the cells.
double contrastOf(const Grid& grid);
// The lowest cell and the highest.
std::pair<float, float> rangeOf(const Grid& grid);

void carryDye(Dye& dye, const Fluid& fluid, float dt, auto trace);
// After carryDye, these two make the step MacCormack's.
void correctDye(Dye& dye, const Fluid& fluid, float dt, auto trace);
void clampDye(Dye& dye, const Fluid& fluid, float dt, auto trace);
void fadeDye(Dye& dye, float kept, auto trace);
void renormalise(Dye& dye, auto trace);

// Sets the fluid turning anticlockwise, like a solid disc.
void spinRigidly(Velocity& velocity, float radiansASecond);

}  // namespace spindrift
