#pragma once

#include "app/gl/graphics.h"
#include "core/sim/timeline.h"
#include "lessons/pages/page.h"

namespace spindrift {

// `graphics` is null without OpenGL. It opens an experiment if one is given, else the page, else the
// place where the learner last was.
void showWindowUntilClosed(Graphics* graphics, std::shared_ptr<const Page> page, const Experiment* experiment,
                           const QString& file);

// The whole window, paused at the timeline's cursor.
QImage pictureOfPage(Graphics* graphics, std::shared_ptr<const Page> page, std::unique_ptr<Timeline> timeline,
                     QSize size);

}  // namespace spindrift
