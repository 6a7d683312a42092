#include <QGuiApplication>

#include "tests/support/gl_main.h"
#include "tests/support/particle_checks.h"

using namespace spindrift;
using namespace spindrift::particles;

namespace {

constexpr QSize usual(730, 420);

struct Picture {
  Scene scene;
  QImage image;

  Vec2 worldAt(int x, int y) const {
    const Vec2 share = Vec2(x + 0.5, image.height() - y - 0.5) / Vec2(image.width(), image.height());
    return scene.toWorld(scene.whole().at(share)).value();
  }
  // Water is far bluer than the night behind it.
  bool wet(int x, int y) const { return qBlue(image.pixel(x, y)) > 100; }

  // Among the pixels that show the world within `radius` of its centre.
  double count(float radius, const std::function<bool(int, int)>& test) const {
    int passed = 0;
    for (int y = 0; y < image.height(); ++y)
      for (int x = 0; x < image.width(); ++x)
        passed += glm::length(worldAt(x, y)) < radius && test(x, y) ? 1 : 0;
    return passed;
  }
  // Leaves out the magnifiers at the right.
  double wetArea() const {
    return count(1, [this](int x, int y) { return x < 595 && wet(x, y); });
  }
  double differences(const Picture& other) const {
    return count(1, [&](int x, int y) {
      return std::abs(qGray(image.pixel(x, y)) - qGray(other.image.pixel(x, y))) > 8;
    });
  }
};

}  // namespace

class ParticlesGlTest : public QObject {
  Q_OBJECT

 public:
  explicit ParticlesGlTest(Graphics* graphics) : graphics_(graphics) {}

 private:
  Picture pictureOf(Trial& trial, Frame frame, QSize size = usual) {
    Scene scene = sceneOf(trial.lesson(), trial.state(frame), size);
    QImage image = graphics_->image(scene, size);
    return {std::move(scene), std::move(image)};
  }
  Picture after(const QString& lesson, const char* words, Frame frame = 330) {
    Trial trial = Trial::following("particles/" + lesson, words);
    return pictureOf(trial, frame);
  }

  Graphics* graphics_;

 private slots:
  void initTestCase() { QVERIFY(graphics_ != nullptr); }

  void threeWaysToSum() {
    const Picture loop = after("shader", "A loop");
    QCOMPARE(after("shader", "Unrolling").differences(loop), 0);
    QUOTES("particles/shader", "only 48% of the wet",
           100 * after("shader", "Splats").wetArea() / loop.wetArea());
    QVERIFY(after("shader", "Fade with distance instead of its square").wetArea() > 0.99 * 595 * 420);
    QVERIFY(after("shader", "Raise the softening past *r*²").wetArea() < 0.7 * loop.wetArea());
  }

  void theClassicEdgeIsNearlyAStep() {
    const Picture hard = after("shader", "hard step");
    QVERIFY(after("shader", "within 0.002 of 1").differences(hard) <
            0.2 * after("shader", "blend over that").differences(hard));
  }

  void drawnSurfaceIsTheWaterline() {
    for (const char* count : {"100", "37", "400"}) {
      Trial trial("particles/waterline", QString("points=off&edge=hard&inspector=off&count=") + count);
      Trial plain("particles/pressure", QString("points=off&edge=hard&inspector=off&count=") + count);
      const Picture picture = pictureOf(plain, 200);
      const Water& water = waterAt(trial, 200);
      const float pixel = picture.worldAt(1, 0).x - picture.worldAt(0, 0).x;
      const auto misdrawn = [&](int x, int y) {
        const auto agrees = [&](float up) {
          return water.field().wet(picture.worldAt(x, y) + Vec2(0, up)) == picture.wet(x, y);
        };
        return !agrees(0) && !agrees(pixel) && !agrees(-pixel);
      };
      VERIFY_NEAR(picture.count(0.35F, misdrawn), 0, 20);
    }
  }

  void bowlIsRoundAndClipsInAnyView() {
    // Balls so large that everything is wet.
    Trial trial("particles/bowl", "radius=0.08&count=400&inspector=off&points=off");
    for (const QSize size : {QSize(500, 500), QSize(400, 700), QSize(1260, 540)}) {
      const Picture picture = pictureOf(trial, 0, size);
      const Vec2 pixel = picture.worldAt(1, 0) - picture.worldAt(0, 1);
      VERIFY_NEAR(pixel.x / pixel.y, 1, 1e-3);
      const auto wet = [&](int x, int y) { return picture.wet(x, y); };
      VERIFY_NEAR(picture.count(0.39F, wet) * pixel.x * pixel.y / (pi * 0.39 * 0.39), 1, 0.01);
      QCOMPARE(picture.count(10, wet), picture.count(0.412F, wet));
    }
  }

  void mistakesShow() {
    const Picture spilt = after("bowl", "Stop clipping the drawing", 60);
    QVERIFY(spilt.count(0.55F, [&](int x, int y) {
      return spilt.worldAt(x, y).y < -0.415F && spilt.wet(x, y);
    }) > 300);
    const Picture stretched = after("bowl", "Lose the aspect ratio", 0);
    const Vec2 pixel = stretched.worldAt(1, 0) - stretched.worldAt(0, 1);
    VERIFY_NEAR(pixel.y / pixel.x, 730.0 / 420, 0.01);
    QVERIFY(after("smoke", "another driver is free to do this", 110)
                .differences(after("smoke", "Follow the puffs slowly", 110)) > 1000);
    Trial right("particles/boat", "swell=0.15");
    QVERIFY(after("boat", "Turn the pixels the wrong way", 110).differences(pictureOf(right, 110)) > 500);
  }
};

SPINDRIFT_GL_TEST_MAIN(QGuiApplication, ParticlesGlTest)
#include "particles_gl_test.moc"
