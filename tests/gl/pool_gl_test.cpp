#include <QGuiApplication>

#include "lessons/kit/canvas.h"
#include "tests/support/gl_main.h"
#include "tests/support/trial.h"

using namespace spindrift;

namespace {

const QSize size(480, 300);
const QString lighting = "pool/lighting";
const QString rain = "pool/rain";

// Of a patch in the middle of the picture.
struct Tone {
  Rgb mean{};
  // The mean difference in brightness between pixels a little way apart.
  double contrast = 0;
};

Tone toneOf(const QImage& picture) {
  const QRect patch(250, 130, 70, 40);
  const auto count = float(patch.width() * patch.height());
  Tone tone;
  for (int y = patch.top(); y <= patch.bottom(); ++y)
    for (int x = patch.left(); x <= patch.right(); ++x) {
      const QRgb pixel = picture.pixel(x, y);
      tone.mean += Rgb(qRed(pixel), qGreen(pixel), qBlue(pixel)) / count;
      tone.contrast += std::abs(qGray(pixel) - qGray(picture.pixel(x + 5, y))) / double(count);
    }
  return tone;
}

Mesh sheetAt(float depth, Rgb normal) {
  return {"pool_solid.frag",
          {{{-1, -1, depth}, normal}, {{3, -1, depth}, normal}, {{-1, 3, depth}, normal}},
          {0, 1, 2}};
}

}  // namespace

class PoolGlTest : public QObject {
  Q_OBJECT

 public:
  explicit PoolGlTest(Graphics* graphics) : graphics_(graphics) {}

 private:
  // Without the marks, which would count as contrast.
  Tone surface(Trial trial, Frame frame = 200) {
    Scene scene = sceneOf(trial.lesson(), trial.state(frame), size);
    scene.layers.resize(1);
    return toneOf(graphics_->image(scene, size));
  }

  Graphics* graphics_;

 private slots:
  void initTestCase() { QVERIFY(graphics_ != nullptr); }

  void nearMeshesHideFarOnesAndLaterLayersCoverBoth() {
    const Mesh bright = sheetAt(-0.5F, {0, 0, 1});
    const Mesh dark = sheetAt(0.5F, {0, 0, -1});
    for (const std::vector<Mesh>& meshes : {std::vector{bright, dark}, std::vector{dark, bright}}) {
      Scene scene{.size = {480, 300}};
      Canvas canvas(scene, scene.whole());
      canvas.meshes({.vertexShader = "pool_mesh.vert",
                     .uniforms = {{"lighting", 1}, {"toSun", Rgb(0, 0, 1)}, {"eye", Rgb(9, 0, 0)}},
                     .meshes = meshes});
      canvas.fill({{0, 0}, {20, 300}}, rgba(0xff0000));
      const QImage picture = graphics_->image(scene, size);
      QVERIFY(toneOf(picture).mean.b > 200);
      QVERIFY(qRed(picture.pixel(10, 150)) > 250);
    }
  }

  void framesEndOpaque() {
    Trial trial(rain);
    const QImage picture = graphics_->image(sceneOf(trial.lesson(), trial.state(100), size), size);
    const std::span pixels(reinterpret_cast<const QRgb*>(picture.constBits()), size.width() * size.height());
    QVERIFY(std::ranges::all_of(pixels, [](QRgb pixel) { return qAlpha(pixel) == 255; }));
  }

  void shapeShowsOnlyByFreshNormals() {
    const Tone lit = surface(Trial(lighting));
    QVERIFY(lit.contrast > 3);
    QCOMPARE(surface(Trial::following(lighting, "Do just that")).contrast, 0);
    QVERIFY(surface(Trial::following(lighting, "Keep those of the flat pool")).contrast < 0.1 * lit.contrast);
    QVERIFY(surface(Trial::following(lighting, "Swap its two arrows")).mean.b < 0.3F * lit.mean.b);
    QVERIFY(surface(Trial::following(lighting, "At noon")).contrast <
            0.5 * surface(Trial::following(lighting, "A low sun")).contrast);
  }

  void waterMirrorsMoreAtLowAngles() {
    // Black water under a sun that is out of the way: all that is left is the mirrored sky.
    const auto sky = [&](const QString& items) {
      return surface(Trial(rain, "rain=off&tint=6&sun_bearing=180&" + items), 0).mean.r;
    };
    QVERIFY(sky("tilt=12") > 2 * sky("tilt=85"));
    QVERIFY(sky("tilt=85&fresnel=off") > 2 * sky("tilt=85"));
  }

  void depthTakesTheRedFirst() {
    const Rgb clear = surface(Trial::following(rain, "take it away")).mean;
    const Rgb tinted = surface(Trial(rain)).mean;
    QVERIFY(tinted.r / clear.r < 0.6F * tinted.b / clear.b);
    QVERIFY(surface(Trial::following(rain, "make it a deep lake")).mean.g < tinted.g);
  }
};

SPINDRIFT_GL_TEST_MAIN(QGuiApplication, PoolGlTest)
#include "pool_gl_test.moc"
