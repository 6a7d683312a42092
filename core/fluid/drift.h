#pragma once

#include <functional>

#include "core/fluid/brush.h"
#include "core/fluid/cavity.h"
#include "core/fluid/force.h"
#include "core/fluid/streaks.h"
#include "core/fluid/tracers.h"
#include "core/sim/digest.h"
#include "core/sim/trace.h"

namespace spindrift {

// How much of the screensaver a lesson has built so far.
enum class Stage { AimedLines, Arrows, EasedLines, Canvas };

enum class Angles { Noise, Random, Components, Uniform };
enum class Scheme { Implicit, Explicit };
enum class Transport { Backward, Forward };
enum class Advection { SemiLagrangian, MacCormack };
enum class Solver { GaussSeidel, RedBlack, Fast };
enum class Order { DiffuseFirst, AdvectFirst };
enum class Eased { Vector, Angle };
enum class Finish { Ribbons, Plain };
enum class Shown { Nothing, Speed, Vx, Vy, Divergence, Pressure, Curl };

struct NoiseSettings {
  Angles angles = Angles::Noise;
  float degrees = 0;  // of uniform lines
  float scale = 0.15F;
  float speed = 0;
  bool still = false;  // the noise has no time in it yet
  bool wanders = false;
  double startTime = 0;  // seconds
};

struct SolverSettings {
  float dt = 1.0F / 60;
  float force = 0;
  Forced forced = Forced::Checkerboard;
  float damping = 1;
  float diffusion = 0;
  int diffusionSweeps = 4;
  int pressureSweeps = 18;
  Scheme scheme = Scheme::Implicit;
  Transport transport = Transport::Backward;
  Order order = Order::DiffuseFirst;
  Advection advection = Advection::SemiLagrangian;
  Solver kind = Solver::GaussSeidel;
};

struct PhaseSwitches {
  bool force = true;
  bool diffuse = true;
  bool project = true;
  bool advect = true;
  bool reproject = true;
  bool damp = true;
};

struct CanvasSettings {
  float width = 1440;
  float aspect = 1.6F;
  Finish finish = Finish::Plain;
};

// Read by drawing and measuring only.
struct DriftLook {
  int pick = 0;
  Shown shown = Shown::Nothing;
  float length = 0.8F;  // cells
  float reference = 20;
  Blend blend = Blend::Screen;
  MixSpace mix = MixSpace::InRgb;
  bool fade = true;
  float glow = 0;
  float cull = 0;  // canvas pixels
};

// The first projection of the latest frame, kept to be drawn.
struct Split {
  Velocity before;
  Velocity kept;
  Grid pressure;
};

enum class DyeLook { Heat, Ink };

struct DyeSettings {
  bool used = false;
  // A second dye is carried without correction, to compare with.
  bool twinned = false;
  DyePattern pattern = DyePattern::Clear;
  float spin = 0;  // of the fluid in frame 0, in turns a second
  bool carry = true;
  bool clamp = true;
  bool renormalise = false;
  int taps = 0;
  float fade = 0;
  DyeLook look = DyeLook::Heat;
  bool arrows = false;
};

struct Painter {
  float grip = 0;
  float ink = 0;
  bool joined = true;
  bool demonstrates = false;
  // The pointer has been pressed, which ends the demonstration.
  bool touched = false;
  // The pointer's way since the last frame, if it was down.
  std::optional<Stroke> stroke;
};

// The model behind every lesson of the Drift chapter.
struct Drift {
  Stage stage = Stage::AimedLines;
  int columns = 38;
  int rows = 30;
  // From 0 up, the grid is a square of 32 × 2^this cells a side.
  int doublings = -1;
  NoiseSettings noise;
  SolverSettings solver;
  PhaseSwitches phases;
  Easing easing;
  Eased eased = Eased::Vector;
  int easeEvery = 1;
  float lineSpacing = 0.75F;  // cells
  float brush = 2;            // cells
  int prewarm = 0;
  CanvasSettings canvas;
  DriftLook look;

  std::uint64_t seed = 0;
  Frame steps = 0;  // pre-warming included
  // Keeps the noise from jumping when its speed is changed.
  double tauShift = 0;
  Fluid fluid;
  Lines lines;
  Tracers tracers;
  Split split;
  Pointer pointer;

  DyeSettings dyeing;
  Dye dye;
  Dye twin;
  Painter painter;
  Cavity cavity;

  bool ribbons() const { return canvas.finish == Finish::Ribbons; }
  double seconds() const;
  NoiseFrame noiseFrame() const;
  float diffusionNumber() const;
  // The part of the world that is on show.
  Box view() const;
  float cellsPerPixel() const;
  StreakStyle streakStyle() const;
  glm::ivec2 pickedCell() const;
  const Line& pickedLine() const;
  int pickedLineIndex() const;
  // The picked cell, or the one under the picked line.
  Element watched() const;
  // What the coming frame paints: the pointer's way, or the hand's.
  std::optional<Stroke> stroke() const;
};

// Points every line as `noise.angles` says.
void aimLines(Drift& drift, auto trace);
inline void aimLines(Drift& drift) {
  return aimLines(drift, untraced);
}
void splash(Drift& drift, Splash patch);
// A press makes a whirl; a drag carries the fluid along.
void stir(Drift& drift, const Pointer& pointer);
// Adds the pointer's movement to the stroke of the coming frame.
void moveBrush(Drift& drift, const Pointer& pointer);

void beginRun(Drift& drift, std::uint64_t seed);
void absorbEvent(Drift& drift, const std::function<void()>& event);
void finishFrame(Drift& drift);
void digestState(const Drift& drift, Digest& digest);
bool hasBlownUp(const Drift& drift);
std::size_t heapBytes(const Drift& drift);

}  // namespace spindrift
