#pragma once

#include "app/gl/graphics.h"
#include "core/sim/timeline.h"
#include "lessons/course/pages/page.h"

namespace spindrift {

// What the window opens on: an experiment if there is one, else the page, else where the learner last was.
struct Opening {
  std::shared_ptr<const Page> page;
  const Experiment* experiment = nullptr;
  QString file;
  bool paused = false;
  // Null for the one that was chosen in the window, or else the system's.
  const Language* language = nullptr;
};

// `graphics` is null without OpenGL.
void showWindowUntilClosed(Graphics* graphics, const Opening& opening);
// The whole window, paused at the timeline's cursor.
QImage pictureOfPage(Graphics* graphics, std::shared_ptr<const Page> page, std::unique_ptr<Timeline> timeline,
                     QSize size);

}  // namespace spindrift
