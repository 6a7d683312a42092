#include "app/ui/window/window_place.h"

#include <QEvent>
#include <QScreen>
#include <QSettings>
#include <QTimer>

namespace spindrift {
namespace {

constexpr auto settingsKey = "window/geometry";

class PlaceKeeper : public QTimer {
 public:
  explicit PlaceKeeper(QWidget& window) : QTimer(&window), window_(window) {
    setSingleShot(true);
    setInterval(300);
    connect(this, &QTimer::timeout, this, &PlaceKeeper::store);
    window.installEventFilter(this);
  }

 protected:
  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    const QEvent::Type type = event->type();
    if (type == QEvent::Move || type == QEvent::Resize || type == QEvent::WindowStateChange) start();
    if (type == QEvent::Close) store();
    return false;
  }

 private:
  // Nobody wants to start in the screensaver.
  void store() {
    if (!window_.isFullScreen()) QSettings().setValue(settingsKey, window_.saveGeometry());
  }

  QWidget& window_;
};

}  // namespace

void keepPlace(QWidget& window) {
  if (!window.restoreGeometry(QSettings().value(settingsKey).toByteArray())) {
    // The frame's true size is known only once it has been shown.
    constexpr QMargins frame(8, 48, 8, 8);
    constexpr QSize roomy(1440, 900);
    const QSize room = window.screen()->availableSize().shrunkBy(frame);
    window.resize(roomy.boundedTo(room));
    if (room.height() < roomy.height() && room.width() < roomy.width())
      window.setWindowState(Qt::WindowMaximized);
  }
  new PlaceKeeper(window);
}

}  // namespace spindrift
