#pragma once

#include <span>
#include <string_view>
#include <variant>

#include "core/math/vec.h"

namespace spindrift {

struct Uniform {
  const char* name = "";
  std::variant<int, float, Vec2, Rgb> value;
};

// How a model reaches the graphics card without knowing OpenGL.
class GpuPort {
 public:
  virtual ~GpuPort() = default;

  // Runs the named kernel once for each element, which sees the old values of all the others.
  // The result is read back into `state`, so rewinding and plots need nothing special.
  virtual void step(std::string_view kernel, std::span<const Uniform> uniforms, std::span<Vec2> state) = 0;
};

}  // namespace spindrift
