#include "app/ui/launch.h"
namespace spindrift {
void showWindowUntilClosed(Graphics*, const Lesson*) {}
QImage pictureOfPage(Graphics*, const Lesson&, std::unique_ptr<Timeline>, QSize) {
  return {};
}
}  // namespace spindrift
