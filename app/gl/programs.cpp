#include "app/gl/programs.h"

#include "app/gl/graphics_error.h"
#include "lessons/sources.h"

namespace spindrift {
namespace {

// #line keeps a compiler's messages on the lines of the files as they stand.
QString expanded(const QString& file) {
  QString source = "#line 1\n";
  int number = 1;
  for (const QString& line : embeddedText("resources/shaders/" + file).split('\n')) {
    ++number;
    if (line.startsWith("#include"))
      source += expanded(line.section('"', 1, 1)) + QString("#line %1\n").arg(number);
    else  // Some drivers refuse anything but ASCII, even in a comment.
      source += line.section("//", 0, 0) + '\n';
  }
  return source;
}

}  // namespace

QOpenGLShaderProgram& Programs::use(const std::string& vertex, const std::string& fragment,
                                    const std::string& generated) {
  return use(vertex + " " + fragment, {{QOpenGLShader::Vertex, vertex}, {QOpenGLShader::Fragment, fragment}},
             generated);
}

QOpenGLShaderProgram& Programs::useCompute(const std::string& compute) {
  return use(compute, {{QOpenGLShader::Compute, compute}});
}

QOpenGLShaderProgram& Programs::use(const std::string& key, std::initializer_list<Stage> stages,
                                    const std::string& generated) {
  // Only the latest generated source is kept, since a slider can make hundreds.
  auto& [program, madeFrom] = programs_[generated.empty() ? key : key + " generated"];
  if (!program || madeFrom != generated) {
    auto made = std::make_unique<QOpenGLShaderProgram>();
    bool compiled = true;
    for (const auto& [type, files] : stages) {
      QString source = type == QOpenGLShader::Compute ? "#version 430 core\n" : "#version 330 core\n";
      if (type == QOpenGLShader::Fragment) source += QString::fromStdString(generated);
      for (const QString& file : QString::fromStdString(files).split('+')) source += expanded(file);
      compiled = compiled && made->addShaderFromSourceCode(type, source);
    }
    if (!compiled || !made->link())
      throw GraphicsError("the shaders " + key + " did not compile: " + made->log().toStdString());
    program = std::move(made);
    madeFrom = generated;
  }
  program->bind();
  return *program;
}

void setUniforms(QOpenGLShaderProgram& program, std::span<const Uniform> uniforms) {
  for (const Uniform& uniform : uniforms)
    std::visit(
        [&]<class Value>(const Value& value) {
          if constexpr (std::is_same_v<Value, Vec2>)
            program.setUniformValue(uniform.name, value.x, value.y);
          else if constexpr (std::is_same_v<Value, Rgb>)
            program.setUniformValue(uniform.name, value.x, value.y, value.z);
          else
            program.setUniformValue(uniform.name, value);
        },
        uniform.value);
}

}  // namespace spindrift
