#include "app/ui/panes/view/presenter.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLTextureBlitter>
#include <QOpenGLWidget>
#include <QPainter>

#include "core/sim/runner.h"
#include "lessons/kit/workers.h"

namespace spindrift {
namespace {

QSize pixelsOf(const QWidget& widget) {
  return (widget.size() * widget.devicePixelRatioF()).expandedTo({1, 1});
}

class ImagePresenter : public QWidget {
 public:
  ImagePresenter(Graphics* graphics, Painting painting, QWidget* parent)
      : QWidget(parent), graphics_(graphics), painting_(std::move(painting)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
  }

 protected:
  void resizeEvent(QResizeEvent* /*event*/) override { fullMs_ = {}; }
  void hideEvent(QHideEvent* /*event*/) override { coming_ = {}; }
  void paintEvent(QPaintEvent* /*event*/) override {
    std::shared_ptr<const Scene> scene = painting_.scene();
    QImage image;
    try {
      if (graphics_ != nullptr)
        image = leastFullMs() > 0 && painting_.hurried() ? hurry(scene) : draw(*scene);
    } catch (const GraphicsError& error) {
      coming_ = {};
      painting_.failed(error.what());
    }
    QPainter painter(this);
    if (image.isNull())
      painter.fillRect(rect(),
                       QColor::fromRgbF(scene->background.r, scene->background.g, scene->background.b));
    else
      painter.drawImage(rect(), image);
    painting_.overlay(painter, *scene);
  }

 private:
  struct Picture {
    std::shared_ptr<const Scene> scene;
    std::shared_future<QImage> image;
  };

  double leastFullMs() const { return std::ranges::min(fullMs_); }

  QImage draw(const Scene& scene) {
    coming_ = {};
    const double before = steadyMs();
    QImage image = graphics_->image(scene, pixelsOf(*this));
    fullMs_ = {steadyMs() - before, fullMs_[0], fullMs_[1]};
    return image;
  }

  // Gives the picture of the scene before this one, which it puts in its place. This one is drawn while the
  // window goes on with the frame.
  QImage hurry(std::shared_ptr<const Scene>& scene) {
    // A picture that is quicker than this is not what holds a page up.
    constexpr double dearMs = 3;
    const Detail detail = leastFullMs() > dearMs ? Detail::Draft : Detail::Full;
    const QSize pixels = pixelsOf(*this);
    QImage image = coming_.scene ? coming_.image.get() : QImage();
    const bool usable = image.size() == pixels;
    if (!usable) image = graphics_->image(*scene, pixels, detail);
    if (threadless_) return image;
    Picture earlier = std::exchange(coming_, {scene, graphics_->imageLater(scene, pixels, detail)});
    if (usable) scene = std::move(earlier.scene);
    return image;
  }

  Graphics* graphics_;
  Painting painting_;
  bool threadless_ = !Workers::exist();
  Picture coming_;
  // How long the latest full pictures of this size took. One may have waited for a shader to compile.
  std::array<double, 3> fullMs_{};
};

// Painted by the raster engine over the GL widget, so that text looks the same in both presenters.
class Overlay : public QWidget {
 public:
  Overlay(std::function<void(QPainter&)> paint, QWidget* parent)
      : QWidget(parent), paint_(std::move(paint)) {}

 protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    paint_(painter);
  }

 private:
  std::function<void(QPainter&)> paint_;
};

class GlPresenter : public QOpenGLWidget {
 public:
  GlPresenter(Graphics& graphics, Painting painting, QWidget* parent)
      : QOpenGLWidget(parent),
        graphics_(graphics),
        painting_(std::move(painting)),
        overlay_(new Overlay([this](QPainter& painter) { painting_.overlay(painter, *painting_.scene()); },
                             this)) {}
  ~GlPresenter() override {
    makeCurrent();
    blitter_.destroy();
  }

 protected:
  // Again, if its context has been lost.
  void initializeGL() override {
    blitter_.destroy();
    blitter_.create();
  }
  void resizeEvent(QResizeEvent* event) override {
    overlay_->resize(size());
    QOpenGLWidget::resizeEvent(event);
  }
  void paintGL() override {
    const QSize pixels = pixelsOf(*this);
    try {
      if (graphics_.sharesTextures())
        graphics_.lend(*painting_.scene(), pixels, [&](unsigned texture) { blit(texture, pixels); });
      if (graphics_.sharesTextures()) return;
      const QImage image = graphics_.image(*painting_.scene(), pixels);
      makeCurrent();
      QPainter(this).drawImage(rect(), image);
    } catch (const GraphicsError& error) {
      makeCurrent();
      painting_.failed(error.what());
    }
  }

 private:
  void blit(unsigned texture, QSize pixels) {
    makeCurrent();
    context()->functions()->glViewport(0, 0, pixels.width(), pixels.height());
    blitter_.bind();
    blitter_.blit(texture, QMatrix4x4(), QOpenGLTextureBlitter::OriginBottomLeft);
    blitter_.release();
  }

  Graphics& graphics_;
  Painting painting_;
  Overlay* overlay_;
  QOpenGLTextureBlitter blitter_;
};

}  // namespace

QWidget* makePresenter(Graphics* graphics, Painting painting, QWidget* parent) {
  const QString forced = qEnvironmentVariable("SPINDRIFT_PRESENTER");
  if (graphics != nullptr && !graphics->embedded() &&
      (forced.isEmpty() ? !graphics->software() : forced == "gl"))
    return new GlPresenter(*graphics, std::move(painting), parent);
  return new ImagePresenter(graphics, std::move(painting), parent);
}

}  // namespace spindrift
