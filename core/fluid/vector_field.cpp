#include "core/fluid/vector_field.h"

#include "core/fluid/walls.h"
#include "core/math/noise.h"
#include "core/sim/limit.h"

namespace spindrift {

//> noise-frame
// t counts frames, 60 to the second, whatever the solver's dt.
double VectorField::seconds() const {
  return noise.startTime + double(steps) / framesPerSecond;
}

NoiseFrame VectorField::noiseFrame() const {
  const double t = seconds();
  return {.scale = noise.scale * noise.finer,
          .origin = noise.wanders ? wander(t) : Vec2(0),
          .tau = float(noise.speed * t + tauShift)};
}
//<

glm::ivec2 VectorField::pickedCell() const {
  const int index = std::min(look.pick, columns * rows - 1);
  return {index % columns + 1, index / columns + 1};
}

Vec2 VectorField::pickedVector() const {
  return fluid.velocity.at(pickedCell().x, pickedCell().y);
}

void splash(VectorField& field, Splash patch) {
  patch.radius = field.brush;
  addSplash(field.fluid.velocity, patch);
}

bool fitGrid(VectorField& field) {
  Fluid& fluid = field.fluid;
  const bool resized =
      fluid.columns() != field.columns || fluid.rows() != field.rows;
  if (resized) resize(fluid, field.columns, field.rows);
  applyWalls(fluid.velocity, fluid.walls);
  return resized;
}

void keepNoiseSteady(VectorField& field,
                     const std::function<void()>& event) {
  const double speed = field.noise.speed;
  event();
  field.tauShift += (speed - field.noise.speed) * field.seconds();
}

void finishFrame(VectorField& field) {
  ++field.steps;
}

void digestState(const VectorField& field, Digest& digest) {
  const Fluid& fluid = field.fluid;
  digest.add(field.steps, field.tauShift, field.pointer,
             fluid.velocity.x.cells(), fluid.velocity.y.cells(),
             fluid.pressure.cells());
}

bool hasBlownUp(const VectorField& field) {
  const Velocity& v = field.fluid.velocity;
  return !withinLimit(v.x.cells()) || !withinLimit(v.y.cells());
}

std::size_t heapBytes(const VectorField& field) {
  return 6 * field.fluid.pressure.cells().size_bytes();
}

}  // namespace spindrift
