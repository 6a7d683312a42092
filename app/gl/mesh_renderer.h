#pragma once

#include "app/gl/quads.h"
#include "lessons/kit/scene.h"

namespace spindrift {

// Lends the picture a depth buffer for the length of one layer, so that flat scenes never pay for one.
class MeshRenderer : private QOpenGLExtraFunctions {
 public:
  explicit MeshRenderer(Programs& programs);
  void draw(const MeshLayer& layer, const Target& target);

 private:
  void attachDepth(QSize size);
  void upload(const MeshMap& map);
  void drawTriangles(const Mesh& mesh);

  Programs& programs_;
  GLuint array_ = 0;
  GLuint vertexBuffer_ = 0;
  GLuint indexBuffer_ = 0;
  GLuint map_ = 0;
  GLuint depth_ = 0;
  QSize depthSize_;
};

}  // namespace spindrift
