#include "app/ui/panes/controls/track.h"

#include <QMouseEvent>
#include <QStyleOptionSlider>

#include "app/ui/kit/widgets.h"
#include "core/math/vec.h"

namespace spindrift {

Track::Track() : QSlider(Qt::Horizontal) {
  ignoreWheel(this);
}

QRect Track::handle() const {
  QStyleOptionSlider option;
  initStyleOption(&option);
  return style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, this);
}

void Track::mousePressEvent(QMouseEvent* event) {
  const double x = event->position().x();
  if (event->button() != Qt::LeftButton || x < handle().left() || x > handle().right() + 1)
    return QSlider::mousePressEvent(event);
  hold_ = {x, value()};
  setSliderDown(true);
}

void Track::mouseMoveEvent(QMouseEvent* event) {
  if (!hold_) return QSlider::mouseMoveEvent(event);
  const double share = (event->position().x() - hold_->x) / std::max(width() - handle().width(), 1);
  setSliderPosition(nearestInt(
      std::clamp(hold_->value + share * (maximum() - minimum()), double(minimum()), double(maximum()))));
}

void Track::mouseReleaseEvent(QMouseEvent* event) {
  if (!hold_) return QSlider::mouseReleaseEvent(event);
  if (event->button() != Qt::LeftButton) return;
  hold_.reset();
  setSliderDown(false);
}

}  // namespace spindrift
