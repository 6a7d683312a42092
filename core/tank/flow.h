#pragma once

#include <array>

#include "core/fluid/fluid.h"
#include "core/sim/gpu_port.h"

namespace spindrift::tank {

// A square of fluid, and the red, green and blue of its dye.
struct Flow {
  Fluid fluid{.walls = Walls::On};
  std::array<Grid, 3> dye;

  int size() const { return fluid.columns(); }
  Rgb dyeAt(int i, int j) const {
    return {dye[0](i, j), dye[1](i, j), dye[2](i, j)};
  }
  void setDye(int i, int j, Rgb colour) {
    for (int k = 0; k < 3; ++k) dye[k](i, j) = colour[k];
  }
  Rgb blendDye(const Corners& c) const {
    return {blend(dye[0], c), blend(dye[1], c), blend(dye[2], c)};
  }
  void applyAllWalls();
};

// A soft round patch that pushes the fluid and colours it.
struct Jet {
  Vec2 centre{};
  float radius = 1;
  Vec2 push{};     // the velocity that its centre gains in a frame
  float pour = 0;  // the share of the dye there that it replaces
  Rgb ink{};

  float weightAt(Vec2 place) const {
    const Vec2 offset = place - centre;
    const float inside = radius * radius - glm::dot(offset, offset);
    if (inside <= 0) return 0;
    const float share = inside / (radius * radius);
    return share * share;
  }
};

// As many as resources/shaders/tank_jets.glsl has room for.
using Jets = std::array<Jet, 4>;

enum class Method { Jacobi, GaussSeidel };

// All that one frame needs to know, on either device.
struct Step {
  Jets jets;
  float dt = 0;
  float a = 0;  // dt × diffusion × size²
  int diffusionSweeps = 0;
  int pressureSweeps = 0;
  // Whether the sweeps start from the last frame's pressure.
  bool warm = true;
  float damping = 1;
  float dyeKept = 1;
  // The GPU has no choice: it always uses Jacobi's.
  Method method = Method::Jacobi;
};

// One sweep of the Poisson equation for the pressure.
void jacobiSweep(Fluid& fluid, auto trace);

// On the CPU, a round does what one pass does on the GPU.
int roundsOf(const Step& step);
void stepRound(Flow& flow, const Step& step, int round, auto trace);
// On the GPU, a round is as many passes as software GL draws quickly,
// so that a slow frame can be put down.
int gpuRoundsOf(const Step& step, int size);
void stepOnGpu(Flow& flow, const Step& step, int round, GpuPort& gpu);

}  // namespace spindrift::tank
