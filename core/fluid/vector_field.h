#pragma once

#include <functional>

#include "core/fluid/force.h"
#include "core/sim/digest.h"
#include "core/sim/event.h"
#include "core/sim/model.h"

namespace spindrift {

enum class Shown { Nothing, Speed, Vx, Vy, Divergence, Pressure, Curl };

struct NoiseSettings {
  float scale = 0.08F;
  float speed = 0.15F;
  bool wanders = false;
  double startTime = 0;  // seconds
  // Multiplies the scale, for a model that sizes its own grid.
  float finer = 1;
};

// Read by drawing and measuring only.
struct FieldLook {
  int pick = 14 * 38 + 18;
  Shown shown = Shown::Curl;
  float length = 1.8F;  // of a line, in cells
  float reference = 7;  // the speed that counts as fast
};

// A vector in every cell of a grid, a clock, and a noise to read.
struct VectorField : AnyModel {
  int columns = 38;
  int rows = 30;
  NoiseSettings noise;
  float brush = 2;  // the radius of a poke, in cells
  FieldLook look;

  Fluid fluid{.walls = Walls::On};
  Pointer pointer;
  std::uint64_t seed = 0;
  Frame steps = 0;  // pre-warming included
  // Keeps the noise from jumping when its speed is changed.
  double tauShift = 0;

  double seconds() const;
  NoiseFrame noiseFrame() const;
  Box inside() const { return fluid.velocity.x.inside(); }
  glm::ivec2 pickedCell() const;
  Vec2 pickedVector() const;
  Element watched() const { return {pickedCell().x, pickedCell().y}; }
};

// Adds a patch of velocity as wide as the brush.
void splash(VectorField& field, Splash patch);
inline void push(VectorField& field, Vec2 at, Vec2 velocity) {
  splash(field, {.centre = at, .along = velocity});
}

// Brings the arrays into line with the settings. True if they changed.
bool fitGrid(VectorField& field);
void keepNoiseSteady(VectorField& field,
                     const std::function<void()>& event);

void finishFrame(VectorField& field);
void digestState(const VectorField& field, Digest& digest);
bool hasBlownUp(const VectorField& field);
std::size_t heapBytes(const VectorField& field);

}  // namespace spindrift
