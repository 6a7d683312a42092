#include "app/gl/gpu_stepper.h"

#include <cstring>

namespace spindrift {
namespace {

constexpr int rowLength = 256;

int rowsFor(int count) {
  return (count + rowLength - 1) / rowLength;
}

}  // namespace

GpuStepper::GpuStepper(Programs& programs, GpuPath path) : programs_(programs), path_(path) {
  initializeOpenGLFunctions();
  glGenBuffers(1, &old_);
  glGenBuffers(1, &new_);
  glGenTextures(1, &texture_);
  glGenVertexArrays(1, &noVertices_);
}

void GpuStepper::hold(std::span<const Vec2> state) {
  const bool sameSize = held_.size() == state.size();
  if (sameSize && (state.empty() || std::memcmp(held_.data(), state.data(), state.size_bytes()) == 0)) return;
  if (!sameSize)
    for (const GLuint buffer : {new_, old_}) {
      // Whole rows, since the fragment path writes them.
      const auto bytes = static_cast<GLsizeiptr>(sizeof(Vec2) * rowLength * rowsFor(sizeOf(state)));
      glBindBuffer(GL_ARRAY_BUFFER, buffer);
      glBufferData(GL_ARRAY_BUFFER, bytes, nullptr, GL_DYNAMIC_COPY);
    }
  glBindBuffer(GL_ARRAY_BUFFER, old_);
  glBufferSubData(GL_ARRAY_BUFFER, 0, static_cast<GLsizeiptr>(state.size_bytes()), state.data());
  held_.assign(state.begin(), state.end());
  ++uploads_;
}

void GpuStepper::bindForReading(std::span<const Vec2> state) {
  hold(state);
  glActiveTexture(GL_TEXTURE0);
  glBindTexture(GL_TEXTURE_BUFFER, texture_);
  // With nothing to read, the buffer may never have been made.
  glTexBuffer(GL_TEXTURE_BUFFER, GL_RG32F, state.empty() ? 0 : old_);
  glBindVertexArray(noVertices_);
}

void GpuStepper::step(std::string_view kernel, std::span<const Uniform> uniforms, std::span<Vec2> state) {
  const std::string file = std::string(kernel) + ".glsl";
  const bool compute = path_ == GpuPath::Compute;
  QOpenGLShaderProgram& program =
      compute ? programs_.useCompute(file + "+step.comp") : programs_.use("step.vert", file + "+step.frag");
  setUniforms(program, uniforms);
  program.setUniformValue("count", sizeOf(state));
  program.setUniformValue("rowLength", rowLength);
  bindForReading(state);
  if (compute) {
    dispatch(sizeOf(state));
  } else {
    const QSize size(rowLength, rowsFor(sizeOf(state)));
    if (!target_ || target_->size() != size)
      target_ = std::make_unique<QOpenGLFramebufferObject>(size, QOpenGLFramebufferObject::NoAttachment,
                                                           GL_TEXTURE_2D, GL_RG32F);
    glDisable(GL_BLEND);
    glDisable(GL_SCISSOR_TEST);
    rasterise(sizeOf(state));
  }
  swapAndRead(state);
  held_.assign(state.begin(), state.end());
}

// clang-format off
//> dispatch
void GpuStepper::dispatch(int count) {
  glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 0, old_);
  glBindBufferBase(GL_SHADER_STORAGE_BUFFER, 1, new_);
  glDispatchCompute((count + 63) / 64, 1, 1);  // rounded up
  glMemoryBarrier(GL_ALL_BARRIER_BITS);  // finish before any read
}
//<

//> rasterise
// Draw one pixel for each point, then copy them into the buffer.
void GpuStepper::rasterise(int count) {
  const int rows = rowsFor(count);
  target_->bind();
  glViewport(0, 0, rowLength, rows);
  glDrawArrays(GL_TRIANGLES, 0, 3);
  glBindBuffer(GL_PIXEL_PACK_BUFFER, new_);
  glReadPixels(0, 0, rowLength, rows, GL_RG, GL_FLOAT, nullptr);
  glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
}
//<

//> swap
// Ping-pong: what was written is what the next frame reads. The
// copy back is for the plots and for rewinding, not for drawing.
void GpuStepper::swapAndRead(std::span<Vec2> state) {
  std::swap(old_, new_);
  const auto bytes = static_cast<GLsizeiptr>(state.size_bytes());
  glBindBuffer(GL_ARRAY_BUFFER, old_);
  const void* points =
      glMapBufferRange(GL_ARRAY_BUFFER, 0, bytes, GL_MAP_READ_BIT);
  if (points != nullptr) std::memcpy(state.data(), points, bytes);
  glUnmapBuffer(GL_ARRAY_BUFFER);
}
//<
// clang-format on

}  // namespace spindrift
