#pragma once

#include <array>

#include "core/fluid/flow.h"
#include "core/fluid/tracers.h"
#include "core/math/trace.h"

namespace spindrift {

// A square box whose lid slides to the right. Time is counted so that
// the lid passes one cell in a unit, which makes velocities lid speeds.
struct Cavity : Flow {
  Cavity();

  static constexpr float dt = 0.5F;
  float reynolds = 100;
  bool noSlip = true;
  bool warmStart = true;

  // Each of a frame's two projections keeps its own pressure.
  Grid otherPressure;
  Tracers tracers{.wanted = 160};
};

void beginRun(Cavity& cavity, std::uint64_t seed);
void absorbEvent(Cavity& cavity, const std::function<void()>& event);
void finishFrame(Cavity& cavity);
void digestState(const Cavity& cavity, Digest& digest);
std::size_t heapBytes(const Cavity& cavity);

void holdWalls(Velocity& v, bool noSlip, auto trace);

// Round 0 of a projection, for one that starts from its last answer.
void resumeProjection(Fluid& fluid, Grid& otherPressure, auto trace);

// A place along a centre line, from 0 to 1, and the velocity across it.
struct Station {
  float place;
  float velocity;
};

// Ghia, Ghia and Shin, J. Comput. Phys. 48 (1982), at Re = 100.
inline constexpr float publishedReynolds = 100;
extern const std::array<Station, 15> publishedU;
extern const std::array<Station, 15> publishedV;

// u(½, y) and v(x, ½).
float uAtHeight(const Velocity& v, float y);
float vAtWidth(const Velocity& v, float x);
// The largest difference from the thirty published values.
double publishedError(const Velocity& v);

// The flow that passes below each cell's centre, in lid speeds × box
// sides. Its contours are the streamlines.
Grid streamFunction(const Velocity& v);

}  // namespace spindrift
