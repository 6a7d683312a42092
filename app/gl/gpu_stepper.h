#pragma once

#include <QOpenGLExtraFunctions>
#include <QOpenGLFramebufferObject>
#include <vector>

#include "app/gl/programs.h"
#include "lessons/kit/lesson.h"

namespace spindrift {

// Two buffers that take turns: a step reads one and writes the other. Drawing reads the same data.
// Its context must be current, and its GL objects last as long as that context.
class GpuStepper : private QOpenGLExtraFunctions {
 public:
  GpuStepper(Programs& programs, GpuPath path);

  void step(std::string_view kernel, std::span<const Uniform> uniforms, std::span<Vec2> state);
  // Binds `state` to texture unit 0 as a samplerBuffer.
  void bindForReading(std::span<const Vec2> state);
  // How often the state had to be sent, because it was not what the last step left there.
  int uploads() const { return uploads_; }

 private:
  void hold(std::span<const Vec2> state);
  void dispatch(int count);
  void rasterise(int count);
  void swapAndRead(std::span<Vec2> state);

  Programs& programs_;
  GpuPath path_;
  GLuint old_ = 0;
  GLuint new_ = 0;
  GLuint texture_ = 0;
  GLuint noVertices_ = 0;
  std::unique_ptr<QOpenGLFramebufferObject> target_;
  std::vector<Vec2> held_;
  int uploads_ = 0;
};

}  // namespace spindrift
