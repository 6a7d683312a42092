#pragma once

#include "app/gl/graphics.h"
#include "core/sim/timeline.h"

namespace spindrift {

// `graphics` is null without OpenGL. A null `lesson` opens the contents.
void showWindowUntilClosed(Graphics* graphics, const Lesson* lesson);

// The whole window, paused at the timeline's cursor.
QImage pictureOfPage(Graphics* graphics, const Lesson& lesson, std::unique_ptr<Timeline> timeline,
                     QSize size);

}  // namespace spindrift
