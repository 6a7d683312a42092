#include <QPainter>
#include <QTest>

#include "app/gl/labels.h"

using namespace spindrift;

namespace {

// How many columns of pixels lie between the first and the last that a label at `x` touches.
int widthPainted(float x) {
  Scene scene;
  scene.size = {300, 40};
  scene.labels.push_back({{x, 20}, "a rather long label"});
  QImage image(300, 40, QImage::Format_ARGB32_Premultiplied);
  image.fill(Qt::transparent);
  QPainter painter(&image);
  paintLabels(painter, scene, image.size());
  painter.end();
  QRect touched;
  for (int row = 0; row < image.height(); ++row)
    for (int column = 0; column < image.width(); ++column)
      if (qAlpha(image.pixel(column, row)) > 0) touched |= QRect(column, row, 1, 1);
  return touched.width();
}

}  // namespace

class LabelsTest : public QObject {
  Q_OBJECT

 private slots:
  void oneNearAnEdgeIsWhole() {
    const int whole = widthPainted(150);
    QVERIFY(whole > 60);
    QVERIFY(std::abs(widthPainted(5) - whole) <= 1);
    QVERIFY(std::abs(widthPainted(295) - whole) <= 1);
  }

  void oneOnAPlaceOutOfSightStaysThere() {
    QCOMPARE(widthPainted(-200), 0);
    QCOMPARE(widthPainted(500), 0);
  }
};

QTEST_MAIN(LabelsTest)
#include "labels_test.moc"
