#pragma once

#include "lessons/lesson.h"

namespace spindrift {

// Lines of a file that was compiled into this program, exactly as they stand there.
struct Snippet {
  QString file;
  int line = 0;
  QString code;
};

// A file of the source tree, by its path from the root. Throws if it was not embedded.
QString embeddedText(const QString& path);
Snippet cutSnippet(const SnippetName& name);

// A line that only tells the tracer of values. The code pane folds it away.
bool isProbe(const QString& line);
// Part of a shader that colours pixels, which the learner may edit.
bool isLook(const SnippetName& name);

QString titleOf(const Lesson& lesson);

}  // namespace spindrift
