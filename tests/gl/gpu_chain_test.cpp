#include <QGuiApplication>

#include "tests/support/gl_main.h"
#include "tests/support/trial.h"

using namespace spindrift;

// Run once as the display is, and once imitating GL 4.1, which has no compute shaders.
class GpuChainTest : public QObject {
  Q_OBJECT

 public:
  explicit GpuChainTest(Graphics* graphics) : graphics_(graphics) {}

 private:
  Graphics* graphics_;

 private slots:
  void initTestCase() {
    QVERIFY(graphics_ != nullptr);
    if (qEnvironmentVariable("MESA_GL_VERSION_OVERRIDE") == "4.1")
      QCOMPARE(graphics_->gpuPath(), GpuPath::Fragment);
    qInfo("stepping in a %s shader", graphics_->gpuPath() == GpuPath::Compute ? "compute" : "fragment");
  }

  void agreesWithTheCpu_data() {
    QTest::addColumn<QString>("lesson");
    QTest::addColumn<QString>("items");
    for (const char* lesson : {"springs/gpu", "springs/shading", "springs/blob"})
      QTest::newRow(lesson) << lesson << "";
    for (const char* items : {"preset=classic", "count=2&reach=4&ends=fixed&coupling=0.1",
                              "count=65&ends=ring&reach=3&coupling=0.2",
                              "count=1000&friction=0&do=100:kick:999,5&at=200:count=300&at=300:ends=fixed",
                              "count=65536&spread=200&start_at=1"})
      QTest::newRow(items) << "springs/gpu" << items;
  }

  void agreesWithTheCpu() {
    QFETCH(const QString, lesson);
    QFETCH(const QString, items);
    Trial gpu(lesson, items, graphics_);
    Trial cpu(lesson, items);
    double amplitude = 0;
    double worst = 0;
    for (Frame frame = 20; frame <= 600; frame += 20) {
      const Table expected = cpu.field(frame, "height");
      const Table actual = gpu.field(frame, "height");
      double difference = 0;
      for (int i = 0; i < expected.columns; ++i) {
        amplitude = std::max(amplitude, std::abs(expected.values[i]));
        difference = std::max(difference, std::abs(actual.values[i] - expected.values[i]));
      }
      if (frame != 200) QCOMPARE(gpu.at(frame, "difference"), difference);
      worst = std::max(worst, difference);
    }
    qInfo("largest difference: %.1e of the amplitude", worst / amplitude);
    // Single precision must show, or it was the CPU that ran.
    QVERIFY(worst > 0);
    QVERIFY(worst <= 1e-3 * amplitude);
  }

  void seekingEqualsPlaying() {
    for (const char* lesson : {"springs/gpu", "springs/shading", "springs/blob"}) {
      Trial trial(lesson, "do=20:kick:5,4&at=33:coupling=0.2&at=50:device=cpu&at=60:device=gpu", graphics_);
      std::vector<std::uint64_t> hashes;
      for (Frame frame = 0; frame <= 90; ++frame) hashes.push_back(trial.state(frame).hash());
      for (Frame frame = 89; frame >= 0; frame -= 7) QCOMPARE(trial.state(frame).hash(), hashes[frame]);
    }
  }

  void drawingReadsTheBufferThatTheStepWrote() {
    Trial trial("springs/shading", "", graphics_);
    trial.state(1);
    const int uploads = graphics_->uploads();
    QImage previous;
    for (Frame frame = 2; frame < 12; ++frame) {
      const QImage picture =
          graphics_->image(sceneOf(trial.lesson(), trial.state(frame), {480, 300}), {480, 300});
      QVERIFY(picture != std::exchange(previous, picture));
    }
    QCOMPARE(graphics_->uploads(), uploads);
  }

  void theBlobIsRoundAtAnyShapeOfView() {
    Trial trial("springs/blob", "start_kick=0&pick=0", graphics_);
    for (const QSize size : {QSize(500, 500), QSize(840, 360), QSize(360, 700)}) {
      const QImage picture = graphics_->image(sceneOf(trial.lesson(), trial.state(0), size), size);
      QRect extent;
      for (int y = 0; y < size.height(); ++y)
        for (int x = 0; x < size.width(); ++x)
          if (const QRgb pixel = picture.pixel(x, y); qRed(pixel) > 130 && qRed(pixel) > qGreen(pixel) + 25)
            extent |= QRect(x, y, 1, 1);
      QVERIFY(extent.width() > 150);
      VERIFY_NEAR(extent.width(), extent.height(), 3);
    }
  }
};

SPINDRIFT_GL_TEST_MAIN(QGuiApplication, GpuChainTest)
#include "gpu_chain_test.moc"
