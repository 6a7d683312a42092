#include "app/ui/launch.h"

#include <QApplication>
#include <QScreen>

#include "app/ui/main_window.h"

namespace spindrift {

void showWindowUntilClosed(Graphics* graphics, const Lesson* lesson) {
  MainWindow window(graphics);
  window.resize(QSize(1440, 900).boundedTo(window.screen()->availableSize()));
  window.open(lesson);
  window.show();
  // Without a window manager nothing else would give it the keyboard.
  window.activateWindow();
  QApplication::exec();
}

QImage pictureOfPage(Graphics* graphics, const Lesson& lesson, std::unique_ptr<Timeline> timeline,
                     QSize size) {
  MainWindow window(graphics);
  window.setAttribute(Qt::WA_DontShowOnScreen);
  window.player().adopt(lesson, std::move(timeline));
  window.showPlayer();
  window.resize(size);
  window.show();
  // Layouts settle, and then the plots fill.
  for (int pass = 0; pass < 4; ++pass) QApplication::processEvents();
  const QImage picture = window.grab().toImage().convertToFormat(QImage::Format_RGB32);
  // The window has a least size, and a screen may have more pixels than points.
  return picture.size() == size ? picture
                                : picture.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

}  // namespace spindrift
