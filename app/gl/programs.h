#pragma once

#include <QOpenGLShaderProgram>
#include <map>
#include <memory>
#include <span>

#include "core/sim/gpu_port.h"

namespace spindrift {

// Compiles the files of resources/shaders on first use, and binds the program. A stage may be
// several files joined by '+', and a file may #include another. Throws GraphicsError if one does not compile.
class Programs {
 public:
  QOpenGLShaderProgram& use(const std::string& vertex, const std::string& fragment,
                            const std::string& generated = {});
  QOpenGLShaderProgram& useCompute(const std::string& compute);

 private:
  using Stage = std::pair<QOpenGLShader::ShaderType, std::string>;
  QOpenGLShaderProgram& use(const std::string& key, std::initializer_list<Stage> stages,
                            const std::string& generated = {});

  std::map<std::string, std::pair<std::unique_ptr<QOpenGLShaderProgram>, std::string>> programs_;
};

void setUniforms(QOpenGLShaderProgram& program, std::span<const Uniform> uniforms);

}  // namespace spindrift
