#include "app/gl/graphics.h"

#include <QCoreApplication>
#include <QOffscreenSurface>
#include <QPainter>
#include <QRegularExpression>
#include <optional>

#include <QBuffer>
#include "app/gl/labels.h"
#include "app/gl/pass_runner.h"
#include "app/gl/scene_renderer.h"
#include "lessons/phrase.h"

namespace spindrift {

struct Graphics::Parts {
  QOffscreenSurface surface;
  QOpenGLContext context;
  GpuPath path = GpuPath::Fragment;
  bool software = false;
  Programs programs;
  std::unique_ptr<GpuStepper> stepper;
  std::unique_ptr<PassRunner> passes;
  std::unique_ptr<SceneRenderer> renderer;
  Framebuffer forImages;
  Framebuffer forTextures;

  bool makeCurrent() { return QOpenGLContext::currentContext() == &context || context.makeCurrent(&surface); }
};

void Graphics::prepare() {
  QSurfaceFormat format;
  format.setVersion(3, 3);
  format.setProfile(QSurfaceFormat::CoreProfile);
  QSurfaceFormat::setDefaultFormat(format);
  QCoreApplication::setAttribute(Qt::AA_ShareOpenGLContexts);
}

std::unique_ptr<Graphics> Graphics::create() {
  auto parts = std::make_unique<Parts>();
  parts->context.setShareContext(QOpenGLContext::globalShareContext());
  if (!parts->context.create()) return nullptr;
  parts->surface.create();
  // create() succeeds whatever was asked for, so the version must be read back.
  const QSurfaceFormat format = parts->context.format();
  if (!parts->makeCurrent() || parts->context.isOpenGLES() || format.version() < qMakePair(3, 3))
    return nullptr;

  parts->path = format.version() >= qMakePair(4, 3) ? GpuPath::Compute : GpuPath::Fragment;
  const auto* name = reinterpret_cast<const char*>(parts->context.functions()->glGetString(GL_RENDERER));
  parts->software =
      QString(name).contains(QRegularExpression("llvmpipe|softpipe|SwiftShader|Software|Basic Render"));
  parts->stepper = std::make_unique<GpuStepper>(parts->programs, parts->path);
  parts->passes = std::make_unique<PassRunner>(parts->programs);
  parts->renderer = std::make_unique<SceneRenderer>(parts->programs, *parts->stepper);
  return std::unique_ptr<Graphics>(new Graphics(std::move(parts)));
}

Graphics::Graphics(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}

Graphics::~Graphics() {
  parts_->makeCurrent();
}

GpuPath Graphics::gpuPath() const {
  return parts_->path;
}
bool Graphics::software() const {
  return parts_->software;
}
int Graphics::uploads() const {
  return parts_->stepper->uploads() + parts_->passes->uploads();
}

const std::vector<ShaderEdit>& Graphics::edits() const {
  return parts_->programs.edits();
}

Programs& Graphics::programs() {
  parts_->makeCurrent();
  return parts_->programs;
}

void Graphics::step(std::string_view kernel, std::span<const Uniform> uniforms, std::span<Vec2> state) {
  parts_->makeCurrent();
  parts_->stepper->step(kernel, uniforms, state);
}

void Graphics::runPasses(std::span<const Pass> passes, std::span<const DataTexture> textures) {
  parts_->makeCurrent();
  parts_->passes->run(passes, textures);
}

QImage Graphics::image(const Scene& scene, QSize pixels) {
  parts_->makeCurrent();
  parts_->renderer->render(scene, pixels, parts_->forImages);
  QImage image(pixels, QImage::Format_RGB32);
  parts_->context.functions()->glReadPixels(0, 0, pixels.width(), pixels.height(), GL_BGRA,
                                            GL_UNSIGNED_INT_8_8_8_8_REV, image.bits());
  return std::move(image).mirrored();
}

unsigned Graphics::texture(const Scene& scene, QSize pixels) {
  parts_->makeCurrent();
  parts_->renderer->render(scene, pixels, parts_->forTextures);
  // Another context is about to read it.
  parts_->context.functions()->glFinish();
  return parts_->forTextures.texture();
}

Scene sceneOf(const Lesson& lesson, const Simulation& state, QSize view) {
  Scene scene{.size = Scene::sizeForView(Vec2(view.width(), view.height()))};
  lesson.draw(state, scene);
  return scene;
}

QImage pictureOf(Graphics& graphics, const Lesson& lesson, const Simulation& state, QSize pixels) {
  return pictureOf(graphics, sceneOf(lesson, state, pixels), pixels);
}

QImage pictureOf(Graphics& graphics, const Scene& scene, QSize pixels) {
  QImage image = graphics.image(scene, pixels);
  QPainter painter(&image);
  paintLabels(painter, scene, pixels);
  return image;
}

QByteArray pngOf(const QImage& picture) {
  QBuffer png;
  if (!picture.save(&png, "PNG"))
    throw std::runtime_error(Phrase("the picture could not be encoded").text().toStdString());
  return png.data();
}

}  // namespace spindrift
