#include "app/ui/panes/view/presenter.h"

#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLTextureBlitter>
#include <QOpenGLWidget>
#include <QPainter>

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
  void paintEvent(QPaintEvent* /*event*/) override {
    const Scene& scene = painting_.scene();
    QPainter painter(this);
    QImage image;
    try {
      if (graphics_ != nullptr) image = graphics_->image(scene, pixelsOf(*this));
    } catch (const GraphicsError& error) {
      painting_.failed(error.what());
    }
    if (image.isNull())
      painter.fillRect(rect(), QColor::fromRgbF(scene.background.r, scene.background.g, scene.background.b));
    else
      painter.drawImage(rect(), image);
    painting_.overlay(painter);
  }

 private:
  Graphics* graphics_;
  Painting painting_;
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
        overlay_(new Overlay(painting_.overlay, this)) {}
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
        graphics_.lend(painting_.scene(), pixels, [&](unsigned texture) { blit(texture, pixels); });
      if (graphics_.sharesTextures()) return;
      const QImage image = graphics_.image(painting_.scene(), pixels);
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
  if (graphics != nullptr && (forced.isEmpty() ? !graphics->software() : forced == "gl"))
    return new GlPresenter(*graphics, std::move(painting), parent);
  return new ImagePresenter(graphics, std::move(painting), parent);
}

}  // namespace spindrift
