#pragma once

#include "core/fluid/vector_field.h"

namespace spindrift {

enum class Scheme { Implicit, Explicit };
enum class Transport { Backward, Forward };
enum class Order { DiffuseFirst, AdvectFirst };
enum class Advection { SemiLagrangian, MacCormack };

struct SolverSettings {
  float dt = 1.0F / 220;  // seconds
  float force = 12;       // of the noise
  Forced forced = Forced::Checkerboard;
  float damping = 0.9995F;
  float diffusion = 0.0002F;
  int diffusionSweeps = 4;
  int pressureSweeps = 18;
  Scheme scheme = Scheme::Implicit;
  Transport transport = Transport::Backward;
  Order order = Order::DiffuseFirst;
  // Read only by frames that have MacCormack's phase.
  Advection advection = Advection::SemiLagrangian;
};

struct PhaseSwitches {
  bool force = true;
  bool diffuse = true;
  bool project = true;
  bool advect = true;
  bool reproject = true;
  bool damp = true;
};

// A projection, kept to be drawn.
struct Split {
  Velocity before;
  Velocity kept;
  Grid pressure;
};

// A fluid in a box, which the noise stirs.
struct Flow : VectorField {
  SolverSettings solver;
  PhaseSwitches phases;
  Split split;

  float diffusionNumber() const;
};

// A press makes a whirl; a drag carries the fluid along.
void stir(Flow& flow, const Pointer& pointer);

void beginRun(Flow& flow, std::uint64_t seed);
void absorbEvent(Flow& flow, const std::function<void()>& event);
std::size_t heapBytes(const Flow& flow);

enum class Solver { GaussSeidel, RedBlack, Fast };

// The same with a choice of solvers. The grid is square, and its side
// a power of two from 32 up.
struct TunedFlow : Flow {
  TunedFlow();

  Solver kind = Solver::Fast;
};

}  // namespace spindrift
