#pragma once

#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "core/math/vec.h"

namespace spindrift {

struct Uniform {
  const char* name = "";
  std::variant<int, float, Vec2, Rgb> value;
};

// A picture whose texels are 1, 2 or 4 floats. Shaders read it as the sampler2D of this name.
struct DataTexture {
  const char* name = "";
  int columns = 0;
  int rows = 0;
  int channels = 1;
  // Bottom row first. Empty for one that is written before it is read, and that the model does not keep.
  std::span<float> values;
};

// A fragment shader, run once for every texel of the target. It sees the old values of all textures.
struct Pass {
  const char* shader = "";
  const char* target = "";
  std::vector<Uniform> uniforms;
  int repeats = 1;
};

// A long list of passes is run in rounds of at most `each`, repeats counted.
int roundsFor(std::span<const Pass> passes, int each);
std::vector<Pass> passesIn(int round, std::span<const Pass> passes, int each);

// How a model reaches the graphics card without knowing OpenGL.
class GpuPort {
 public:
  virtual ~GpuPort() = default;

  // Runs the named kernel once for each element, which sees the old values of all the others.
  // The result is read back into `state`, so rewinding and plots need nothing special.
  virtual void step(std::string_view kernel, std::span<const Uniform> uniforms, std::span<Vec2> state) = 0;
  // Runs the passes in order, then reads back the textures that they wrote.
  virtual void runPasses(std::span<const Pass> passes, std::span<const DataTexture> textures) = 0;
};

}  // namespace spindrift
